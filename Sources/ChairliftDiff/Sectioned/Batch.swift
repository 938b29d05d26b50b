/// Operations that are safe together in one `performBatchUpdates`.
///
/// Removals, reloads and the origins of moves refer to the list before the batch. Insertions and
/// the destinations of moves refer to the list after it.
public struct Batch: Hashable, Sendable {
  /// Sections to delete, with their rows.
  public package(set) var removedSections: [Int] = []
  /// Sections to insert, with their rows.
  public package(set) var insertedSections: [Int] = []
  /// Sections to move, with their rows.
  public package(set) var movedSections: [Move<Int>] = []
  /// Rows to delete.
  public package(set) var removedRows: [RowPath] = []
  /// Rows to insert.
  public package(set) var insertedRows: [RowPath] = []
  /// Rows to move, within a section or to another.
  public package(set) var movedRows: [Move<RowPath>] = []
  /// Rows to reload or reconfigure. A batch that has these has nothing else.
  public package(set) var reloadedRows: [RowPath] = []

  /// The number of operations.
  public var count: Int {
    removedSections.count + insertedSections.count + movedSections.count + removedRows.count
      + insertedRows.count + movedRows.count + reloadedRows.count
  }

  /// Whether there are no operations.
  public var isEmpty: Bool { count == 0 }

  package init() {}
}
