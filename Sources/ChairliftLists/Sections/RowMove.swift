/// The move of a row that the user has dragged. It is described by ids, so a later update cannot
/// make it point at another row.
public struct RowMove<ID: Hashable> {
  /// The id of the row that moved.
  public let id: ID
  /// The id of the row that the moved row now comes before, or nil if it is last.
  public let before: ID?
  /// The id of the section that the row left.
  public let sourceSection: AnyHashable
  /// The id of the section that the row entered.
  public let destinationSection: AnyHashable

  var neighbours: Neighbours<ID>
  /// Nil for a move that the app made up.
  var offsets: MoveOffsets?

  /// Creates a move, to test the code that handles one.
  ///
  /// - Parameters:
  ///   - id: The id of the row that moved.
  ///   - before: The id of the row that it now comes before, or nil if it is last.
  ///   - sourceSection: The id of the section that it left.
  ///   - destinationSection: The id of the section that it entered.
  public init(id: ID, before: ID?, sourceSection: AnyHashable, destinationSection: AnyHashable) {
    self.id = id
    self.before = before
    self.sourceSection = sourceSection
    self.destinationSection = destinationSection
    neighbours = Neighbours(below: before.map { [$0] } ?? [])
  }

  /// Applies the move to an array. If the row is no longer there, nothing happens.
  ///
  /// If other rows have come, gone or moved since the drop, it lands beside the nearest that
  /// stayed.
  ///
  /// - Parameters:
  ///   - items: The items that the section shows.
  ///   - itemID: Returns an item's id, as the section's `itemID` does.
  /// - Complexity: O(*n*).
  public func apply<Item>(to items: inout [Item], itemID: (Item) -> ID) {
    if let item = remove(from: &items, id: itemID) { insert(item, into: &items, id: itemID) }
  }

  /// Applies the move to an array of identifiable items. If the row is no longer there, nothing
  /// happens.
  public func apply<Item: Identifiable<ID>>(to items: inout [Item]) {
    apply(to: &items, itemID: \.id)
  }

  /// Applies the move to an array of sections. If the row or either section is no longer there,
  /// nothing happens.
  ///
  /// - Parameters:
  ///   - sections: Your model of the sections. Each must have the id of the ``ListSection`` that
  ///     shows it.
  ///   - items: The key path from a section to its items.
  public func apply<Group: Identifiable, Item: Identifiable<ID>>(
    to sections: inout [Group], items: WritableKeyPath<Group, [Item]>
  ) {
    apply(among: &sections, items: items)
  }

  func apply<Sections: MutableCollection, Item: Identifiable<ID>>(
    among sections: inout Sections, items: WritableKeyPath<Sections.Element, [Item]>
  ) where Sections.Element: Identifiable {
    guard let (from, to) = ends(in: sections),
      let item = remove(from: &sections[from][keyPath: items], id: \.id)
    else { return }
    insert(item, into: &sections[to][keyPath: items], id: \.id)
  }

  /// The sections that the row left and entered, if both are there.
  func ends<Sections: Collection>(in sections: Sections) -> (Sections.Index, Sections.Index)?
  where Sections.Element: Identifiable {
    func find(_ id: AnyHashable, rank: Int?) -> Sections.Index? {
      sections.indices.filter { AnyHashable(sections[$0].id) == id }.prefix((rank ?? 0) + 1).last
    }
    guard let from = find(sourceSection, rank: offsets?.sectionRank.from),
      let to = find(destinationSection, rank: offsets?.sectionRank.to)
    else { return nil }
    return (from, to)
  }

  private func remove<Item>(from items: inout [Item], id itemID: (Item) -> ID) -> Item? {
    let expected = offsets?.row.from ?? 0
    let isThere = items.dropFirst(expected).first.map(itemID) == id
    return (isThere ? expected : items.firstIndex { itemID($0) == id }).map { items.remove(at: $0) }
  }

  private func insert<Item>(_ item: Item, into items: inout [Item], id itemID: (Item) -> ID) {
    let gap = gap(in: items, id: itemID) { ids in
      items.indices.filter { ids.contains(itemID(items[$0])) }
    }
    items.insert(item, at: gap)
  }

  /// Where the row belongs among `items`. `find` gives the offsets of some ids, in order.
  func gap<Items: RandomAccessCollection>(
    in items: Items, id itemID: (Items.Element) -> ID, find: (Set<ID>) -> [Int]
  ) -> Int where Items.Index == Int {
    let expected = min(offsets?.row.to ?? .max, items.count)
    let isUnchanged =
      items[expected...].first.map(itemID) == before
      && items[..<expected].last.map(itemID) == neighbours.above.last
    if isUnchanged { return expected }
    let found = find(neighbours.ids).map { ($0, itemID(items[$0])) }
    return neighbours.gap(among: found) ?? (before == nil ? items.count : expected)
  }
}

extension RowMove: Equatable {
  /// Returns whether two moves have the same row, following row, source and destination.
  public static func == (left: RowMove, right: RowMove) -> Bool {
    (left.id, left.before, left.sourceSection, left.destinationSection)
      == (right.id, right.before, right.sourceSection, right.destinationSection)
  }
}

/// Unchecked because `AnyHashable` hides the type of a section's id, which never changes in place.
extension RowMove: @unchecked Sendable where ID: Sendable {}

/// Where a move began and ended, beyond what its ids say. It tells apart ids that repeat.
struct MoveOffsets {
  /// In the source's items before the move, and in the destination's after it.
  let row: (from: Int, to: Int)
  /// How many earlier sections have the same id.
  let sectionRank: (from: Int, to: Int)
}

/// A section's `onMove`, without its id type.
struct MoveHandler {
  let idType: Any.Type
  var run: (RowMove<AnyHashable>) -> Void

  init<ID>(_ action: @escaping (RowMove<ID>) -> Void) {
    idType = ID.self
    run = { move in
      guard let id = move.id.base as? ID else { return }
      var typed = RowMove(
        id: id, before: move.before.flatMap { $0.base as? ID }, sourceSection: move.sourceSection,
        destinationSection: move.destinationSection)
      typed.offsets = move.offsets
      typed.neighbours.above = move.neighbours.above.compactMap { $0.base as? ID }
      typed.neighbours.below = move.neighbours.below.compactMap { $0.base as? ID }
      action(typed)
    }
  }
}
