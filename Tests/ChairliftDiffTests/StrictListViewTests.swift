import StrictListModel
import Testing

/// The model judges the differ, so it is tested first. Every case starts from `[a, b] [c]`.
struct StrictListViewTests {
  typealias Path = BatchOperations.Path
  typealias Build = (inout BatchOperations) -> Void
  let a = Path(0, 0)
  let b = Path(0, 1)
  let c = Path(1, 0)

  func perform(before: [Int] = [2, 1], _ after: [Int], _ build: Build) throws -> [[String]] {
    var view = StrictListView([["a", "b"], ["c"]])
    try view.perform(BatchOperations(build), before: before, after: after) { _ in "new" }
    return view.cells
  }

  func rejects(
    _ violation: BatchViolation, _ after: [Int], at location: SourceLocation = #_sourceLocation,
    _ build: Build
  ) {
    #expect(throws: violation, sourceLocation: location) { try perform(after, build) }
  }

  @Test func deletesTakeOldPathsAndInsertsFinalOnes() throws {
    let cells = try perform([3, 0]) {
      $0.deletedRows = [a]
      $0.insertedRows = [Path(0, 2)]
      $0.movedRows = [(c, a)]
    }
    #expect(cells == [["c", "b", "new"], []])
  }

  @Test func sectionsCarryTheirCells() throws {
    let cells = try perform([1, 1, 2]) {
      $0.movedSections = [(1, 0)]
      $0.insertedSections = [1]
    }
    #expect(cells == [["c"], ["new"], ["a", "b"]])
  }

  @Test func reloadsReplaceCells() throws {
    #expect(try perform([2, 1]) { $0.reloadedRows = [b] } == [["a", "new"], ["c"]])
    #expect(try perform([1, 1]) { $0.reloadedSections = [0] } == [["new"], ["c"]])
  }

  @Test func rejectsCountsThatDoNotAddUp() {
    #expect(throws: BatchViolation.modelChangedBeforeBatch) {
      try perform(before: [1, 1], [1, 1]) { $0.deletedRows = [a] }
    }
    rejects(.rowCountMismatch, [3, 1]) { _ in }
    rejects(.rowCountMismatch, [2, 1]) { $0.movedRows = [(a, c)] }
    rejects(.sectionCountMismatch, [2]) { _ in }
    rejects(.sectionCountMismatch, [2, 1]) { $0.insertedSections = [0] }
  }

  @Test func rejectsPathsOutOfRange() {
    rejects(.outOfRange, [1, 1]) { $0.deletedRows = [Path(0, 2)] }
    rejects(.outOfRange, [3, 1]) { $0.insertedRows = [Path(0, 3)] }
    rejects(.outOfRange, [2]) { $0.deletedSections = [2] }
    rejects(.outOfRange, [2, 1]) { $0.movedSections = [(0, 2)] }
  }

  @Test func rejectsReloadsBesideMovesAndDeletes() {
    rejects(.reloadWithMove, [2, 1]) { ($0.reloadedRows, $0.movedRows) = ([a], [(a, b)]) }
    rejects(.reloadWithMove, [2, 1]) { ($0.reloadedRows, $0.movedRows) = ([b], [(a, b)]) }
    rejects(.reloadWithMove, [1, 2]) { ($0.reloadedSections, $0.movedSections) = ([0], [(1, 0)]) }
    rejects(.reloadWithDelete, [1, 1]) { ($0.reloadedRows, $0.deletedRows) = ([a], [a]) }
    rejects(.reconfigureWithStructuralChange, [1, 1]) {
      ($0.reconfiguredRows, $0.deletedRows) = ([b], [a])
    }
  }

  @Test func rejectsAPlaceUsedTwice() {
    rejects(.deletedTwice, [0, 1]) { $0.deletedRows = [a, a] }
    rejects(.deletedTwice, []) { $0.deletedSections = [0, 0] }
    rejects(.insertedTwice, [4, 1]) { $0.insertedRows = [a, a] }
    rejects(.moveSourceReused, [1, 1]) { ($0.deletedRows, $0.movedRows) = ([b], [(b, a)]) }
    rejects(.moveSourceReused, [2, 1]) { $0.movedRows = [(a, b), (a, a)] }
    rejects(.moveDestinationReused, [3, 1]) { ($0.insertedRows, $0.movedRows) = ([b], [(a, b)]) }
    rejects(.moveDestinationReused, [3, 0]) { $0.movedRows = [(a, b), (c, b)] }
  }

  @Test func rejectsRowChangesInReplacedSections() {
    rejects(.moveOutOfDeletedSection, [3]) { ($0.deletedSections, $0.movedRows) = ([1], [(c, a)]) }
    rejects(.moveIntoInsertedSection, [1, 1, 1]) {
      ($0.insertedSections, $0.movedRows) = ([2], [(a, Path(2, 0))])
    }
    rejects(.rowChangeInReplacedSection, [2]) { ($0.deletedSections, $0.deletedRows) = ([1], [c]) }
    rejects(.rowChangeInReplacedSection, [2, 1, 1]) {
      ($0.insertedSections, $0.insertedRows) = ([2], [Path(2, 0)])
    }
    rejects(.rowChangeInReplacedSection, [2, 2]) {
      ($0.reloadedSections, $0.insertedRows) = ([1], [c])
    }
  }

  @Test func rejectsSectionMovesBesideRowChanges() {
    rejects(.sectionMoveWithRowChange, [1, 1]) {
      ($0.movedSections, $0.deletedRows) = ([(0, 1)], [a])
    }
    rejects(.sectionMoveWithRowChange, [1, 2]) {
      ($0.movedSections, $0.movedRows) = ([(0, 0)], [(a, c)])
    }
  }
}
