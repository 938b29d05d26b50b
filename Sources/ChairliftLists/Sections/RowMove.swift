/// A row that the user has dragged to a new place, told by ids, which no later update can shift.
public struct RowMove<ID: Hashable> {
  /// The row that moved.
  public let id: ID
  /// The row that it now comes before, or nil if it is last.
  public let before: ID?
  /// The id of the section that it left.
  public let source: AnyHashable
  /// The id of the section that it entered.
  public let destination: AnyHashable

  /// Where the two rows were, which tells apart rows whose ids repeat.
  let offsets: (row: Int, before: Int)

  /// Makes the same move within one array. If the row is no longer there, nothing happens.
  public func apply<Item>(to items: inout [Item], id itemID: (Item) -> ID) {
    func find(_ id: ID?, expectedAt offset: Int) -> Int? {
      items.dropFirst(offset).first.map(itemID) == id && id != nil
        ? offset : items.firstIndex { itemID($0) == id }
    }
    guard let from = find(id, expectedAt: offsets.row) else { return }
    let item: Item = items.remove(at: from)
    items.insert(item, at: find(before, expectedAt: offsets.before) ?? items.count)
  }

  /// Makes the same move within one array of identifiable items.
  public func apply<Item: Identifiable<ID>>(to items: inout [Item]) {
    apply(to: &items, id: \.id)
  }
}

/// A section's `onMove`, without its id type.
struct MoveHandler {
  let idType: Any.Type
  let run: (RowMove<AnyHashable>) -> Void

  init<ID>(_ action: @escaping (RowMove<ID>) -> Void) {
    idType = ID.self
    run = { move in
      guard let id = move.id.base as? ID else { return }
      let before: ID? = move.before.flatMap { $0.base as? ID }
      action(
        RowMove(
          id: id, before: before, source: move.source, destination: move.destination,
          offsets: move.offsets))
    }
  }
}
