/// What happened to the rows of the sections that are in both lists.
public struct RowChanges: Hashable, Sendable {
  /// The old paths of the rows that left.
  public var removed: [RowPath] = []
  /// The new paths of the rows that arrived.
  public var inserted: [RowPath] = []
  /// The rows that changed places, within a section or to another.
  public var moved: [Move<RowPath>] = []
  /// The rows with the same id and unequal content. One may also be in ``moved``.
  public var updated: [Move<RowPath>] = []

  @inlinable
  package init() {}

  /// Adds the changes of a run of rows that began at `old` and now begins at `new`.
  @usableFromInline
  package mutating func add(_ changes: Changeset, from old: RowPath, to new: RowPath) {
    func path(_ start: RowPath, _ offset: Int) -> RowPath {
      RowPath(section: start.section, item: start.item + offset)
    }
    func paths(_ move: Move<Int>) -> Move<RowPath> {
      Move(from: path(old, move.from), to: path(new, move.to))
    }
    for offset in changes.removed { removed.append(path(old, offset)) }
    for offset in changes.inserted { inserted.append(path(new, offset)) }
    for move in changes.moved { moved.append(paths(move)) }
    for move in changes.updated { updated.append(paths(move)) }
  }

  /// Turns each removal and insertion of one id into a move. The closures get offsets in ``removed``
  /// and ``inserted``.
  @inlinable
  @inline(__always)
  package mutating func joinMoves<ID: Hashable>(
    removedID: (Int) -> ID, insertedID: (Int) -> ID, isUpdated: (Move<RowPath>) -> Bool
  ) {
    guard !removed.isEmpty, !inserted.isEmpty else { return }
    let (left, arrived) = (removed, inserted)
    var moves: [Move<RowPath>] = []
    let matching = Matching(
      oldCount: left.count, newCount: arrived.count,
      oldID: removedID, newID: insertedID,
      didMatch: { moves.append(Move(from: left[$0], to: arrived[$1])) })
    guard !moves.isEmpty else { return }
    keepUnmatched(matching)
    moved += moves
    updated += moves.filter(isUpdated)
  }

  @usableFromInline
  mutating func keepUnmatched(_ matching: borrowing Matching) {
    removed = removed.indices.compactMap { matching.table.isTaken($0) ? nil : removed[$0] }
    inserted = inserted.indices.compactMap { matching.origins[$0] < 0 ? inserted[$0] : nil }
  }
}
