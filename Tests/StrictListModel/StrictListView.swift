/// A batch-updated list view that rejects whatever UIKit's rules reject.
///
/// It is written from the rules in docs/architecture.md and imports nothing of the library. Like
/// the real views, it keeps the cells it has and asks its data source only for new ones, so wrong
/// operations leave wrong cells even when the counts add up.
public struct StrictListView<Cell> {
  public typealias Path = BatchOperations.Path

  public private(set) var cells: [[Cell]]

  public init(_ cells: [[Cell]]) {
    self.cells = cells
  }

  public var counts: [Int] { cells.map(\.count) }

  /// Applies a batch. `before` and `after` are the data source's counts on either side of the
  /// update closure.
  public mutating func perform(
    _ batch: BatchOperations, before: [Int], after: [Int], cell: (Path) -> Cell
  ) throws(BatchViolation) {
    guard before == counts else { throw .modelChangedBeforeBatch }
    try batch.checkRanges(old: before, new: after)
    try batch.checkCombinations()

    let origins = try Self.arrange(
      Array(cells.indices).map(Optional.some), into: after.count,
      leaving: Set(batch.deletedSections + batch.movedSections.map(\.from)),
      arriving: batch.insertedSections.map { ($0, nil) }
        + batch.movedSections.map { ($0.to, $0.from) },
      orThrow: .sectionCountMismatch)
    try batch.checkRowsAvoidReplacedSections(origins: origins)

    let leaving = Dictionary(
      grouping: batch.deletedRows + batch.movedRows.map(\.from), by: \.section)
    let arriving = Dictionary(
      grouping: batch.insertedRows.map { ($0, nil) } + batch.movedRows.map { ($0.to, $0.from) },
      by: { (entry: (Path, Path?)) in entry.0.section })
    let reloaded = Set(batch.reloadedRows)
    var result: [[Cell]] = []
    for (section, origin) in origins.enumerated() {
      var sources = [Path?](repeating: nil, count: after[section])
      if let origin, !batch.reloadedSections.contains(origin) {
        sources = try Self.arrange(
          cells[origin].indices.map { Path(origin, $0) }, into: after[section],
          leaving: Set(leaving[origin, default: []].map(\.item)),
          arriving: arriving[section, default: []].map { ($0.item, $1) },
          orThrow: .rowCountMismatch)
      }
      result.append(
        sources.enumerated().map { item, source in
          guard let source, !reloaded.contains(source) else { return cell(Path(section, item)) }
          return cells[source.section][source.item]
        })
    }
    cells = result
  }

  /// Puts the arrivals in their places and lets the rest close up in order. Nil means "new".
  private static func arrange<Source>(
    _ old: [Source?], into count: Int, leaving: Set<Int>, arriving: [(Int, Source?)],
    orThrow violation: BatchViolation
  ) throws(BatchViolation) -> [Source?] {
    guard count == old.count - leaving.count + arriving.count else { throw violation }
    var result = old.indices.filter { !leaving.contains($0) }.map { old[$0] }
    for (place, source) in arriving.sorted(by: { $0.0 < $1.0 }) { result.insert(source, at: place) }
    return result
  }
}
