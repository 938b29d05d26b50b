extension Batch {
  package static func reloading(_ rows: [RowPath]) -> Batch {
    var batch = Batch()
    batch.reloadedRows = rows
    return batch
  }

  package static func moving(_ move: Move<RowPath>) -> Batch {
    var batch = Batch()
    batch.movedRows = [move]
    return batch
  }

  /// The same change, with every section whose rows change replaced whole, except those `kept`.
  ///
  /// That is a delete and an insert, since a section reload may not share a batch with moves.
  package func replacingSections(except kept: Set<Int>) -> Batch {
    let paths = removedRows + insertedRows + movedRows.flatMap { [$0.from, $0.to] }
    guard !paths.isEmpty else { return self }
    func isKept(_ path: RowPath) -> Bool { kept.contains(path.section) }
    var batch = Batch()
    batch.removedSections = Set(paths.map(\.section)).subtracting(kept).sorted()
    batch.insertedSections = batch.removedSections
    batch.movedRows = movedRows.filter { isKept($0.from) && isKept($0.to) }
    batch.removedRows = (removedRows + movedRows.filter { !isKept($0.to) }.map(\.from)).filter(
      isKept)
    batch.insertedRows = (insertedRows + movedRows.filter { !isKept($0.from) }.map(\.to)).filter(
      isKept)
    return batch
  }
}
