/// A broken rule of batch updates.
public enum BatchViolation: Error {
  case modelChangedBeforeBatch, outOfRange, sectionCountMismatch, rowCountMismatch
  case reloadWithMove, reloadWithDelete, reconfigureWithStructuralChange
  case deletedTwice, insertedTwice, moveSourceReused, moveDestinationReused
  case moveOutOfDeletedSection, moveIntoInsertedSection, rowChangeInReplacedSection
  case sectionMoveWithRowChange
}

/// The calls made inside one `performBatchUpdates`.
public struct BatchOperations: Sendable {
  public struct Path: Hashable, Sendable {
    public let section: Int
    public let item: Int

    public init(_ section: Int, _ item: Int) {
      self.section = section
      self.item = item
    }
  }

  public var deletedSections: [Int] = []
  public var insertedSections: [Int] = []
  public var reloadedSections: [Int] = []
  public var movedSections: [(from: Int, to: Int)] = []
  public var deletedRows: [Path] = []
  public var insertedRows: [Path] = []
  public var reloadedRows: [Path] = []
  public var reconfiguredRows: [Path] = []
  public var movedRows: [(from: Path, to: Path)] = []

  public init(_ build: (inout BatchOperations) -> Void) {
    build(&self)
  }

  private var oldPaths: [Path] { deletedRows + reloadedRows + movedRows.map(\.from) }
  private var newPaths: [Path] { insertedRows + movedRows.map(\.to) }

  func checkRanges(old: [Int], new: [Int]) throws(BatchViolation) {
    func fit(_ sections: [Int], _ paths: [Path], in counts: [Int]) -> Bool {
      (sections + paths.map(\.section)).allSatisfy(counts.indices.contains)
        && paths.allSatisfy { (0..<counts[$0.section]).contains($0.item) }
    }
    let oldSections = deletedSections + reloadedSections + movedSections.map(\.from)
    guard fit(oldSections, oldPaths + reconfiguredRows, in: old),
      fit(insertedSections + movedSections.map(\.to), newPaths, in: new)
    else { throw .outOfRange }
  }

  func checkCombinations() throws(BatchViolation) {
    let changesRows = !oldPaths.isEmpty || !newPaths.isEmpty
    let moves = !movedRows.isEmpty || !movedSections.isEmpty
    let changesSections = !(deletedSections + insertedSections + reloadedSections).isEmpty
    if !reconfiguredRows.isEmpty, changesRows || moves || changesSections {
      throw .reconfigureWithStructuralChange
    }
    if moves, !reloadedRows.isEmpty || !reloadedSections.isEmpty { throw .reloadWithMove }
    if !movedSections.isEmpty, changesRows { throw .sectionMoveWithRowChange }
    try Self.checkOverlaps(deletedRows, insertedRows, reloadedRows, movedRows)
    try Self.checkOverlaps(deletedSections, insertedSections, reloadedSections, movedSections)
    if movedRows.contains(where: { deletedSections.contains($0.from.section) }) {
      throw .moveOutOfDeletedSection
    }
    if movedRows.contains(where: { insertedSections.contains($0.to.section) }) {
      throw .moveIntoInsertedSection
    }
  }

  /// `origins` has each new section's old offset.
  func checkRowsAvoidReplacedSections(origins: [Int?]) throws(BatchViolation) {
    let replaced = Set(deletedSections + reloadedSections)
    if oldPaths.contains(where: { replaced.contains($0.section) })
      || newPaths.contains(where: { origins[$0.section].map(replaced.contains) ?? true })
    {
      throw .rowChangeInReplacedSection
    }
  }

  private static func checkOverlaps<Place: Hashable>(
    _ deleted: [Place], _ inserted: [Place], _ reloaded: [Place],
    _ moved: [(from: Place, to: Place)]
  ) throws(BatchViolation) {
    func repeats(_ places: [Place]) -> Bool { Set(places).count != places.count }
    if repeats(deleted) { throw .deletedTwice }
    if repeats(inserted) { throw .insertedTwice }
    if repeats(deleted + reloaded) { throw .reloadWithDelete }
    if repeats(deleted + moved.map(\.from)) { throw .moveSourceReused }
    if repeats(inserted + moved.map(\.to)) { throw .moveDestinationReused }
  }
}
