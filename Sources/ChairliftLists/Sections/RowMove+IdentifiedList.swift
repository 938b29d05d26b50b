import ChairliftDiff

extension RowMove {
  /// Applies the move to an `IdentifiedList`. If the row is no longer there, nothing happens.
  ///
  /// If other rows have come, gone or moved since the drop, it lands beside the nearest that
  /// stayed.
  ///
  /// - Complexity: O(log *n*).
  public func apply<Item: Identifiable<ID>>(to items: inout IdentifiedList<Item>) {
    if let item = items.remove(id: id) { items.insert(item, at: gap(in: items)) }
  }

  /// Applies the move to sections that each hold an `IdentifiedList`. If the row is moving to
  /// another section that already has its id, nothing happens.
  ///
  /// - Parameters:
  ///   - sections: Your model of the sections. Each must have the id of the ``ListSection`` that
  ///     shows it.
  ///   - items: The key path from a section to its items.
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

  /// Applies the move to an `IdentifiedList` of sections that each hold an array.
  ///
  /// - Parameters:
  ///   - sections: Your model of the sections. Each must have the id of the ``ListSection`` that
  ///     shows it.
  ///   - items: The key path from a section to its items.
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
