import ChairliftDiff

extension RowMove {
  /// Makes the same move within one list. If the row is no longer there, nothing happens.
  ///
  /// If other rows have come, gone or moved since the drop, it lands beside the nearest that stayed.
  ///
  /// - Complexity: O(log *n*).
  public func apply<Item: Identifiable<ID>>(to items: inout IdentifiedList<Item>) {
    if let item = items.remove(id: id) { items.insert(item, at: gap(in: items)) }
  }

  /// Makes the same move among sections whose ids are those of the list's. If the other section has
  /// a row with the same id, nothing happens.
  ///
  /// - Complexity: O(log *n*) in the rows, and O(*n*) in the sections.
  public func apply<Sections: MutableCollection, Item: Identifiable<ID>>(
    to sections: inout Sections, items: WritableKeyPath<Sections.Element, IdentifiedList<Item>>
  ) where Sections.Element: Identifiable {
    guard let (from, to) = ends(in: sections),
      from == to || !sections[to][keyPath: items].contains(id: id),
      let item = sections[from][keyPath: items].remove(id: id)
    else { return }
    let gap = gap(in: sections[to][keyPath: items])
    sections[to][keyPath: items].insert(item, at: gap)
  }

  /// Makes the same move among sections of arrays, whose ids are those of the list's.
  ///
  /// - Complexity: O(*n*).
  public func apply<Group: Identifiable, Item: Identifiable<ID>>(
    to sections: inout IdentifiedList<Group>, items: WritableKeyPath<Group, [Item]>
  ) {
    apply(among: &sections, items: items)
  }

  private func gap<Item: Identifiable<ID>>(in items: IdentifiedList<Item>) -> Int {
    gap(in: items, id: \.id) { ids in ids.compactMap(items.index(of:)).sorted() }
  }
}
