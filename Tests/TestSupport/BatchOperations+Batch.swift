import ChairliftDiff
import StrictListModel

extension BatchOperations {
  /// The calls that a host makes for a batch.
  public init(_ batch: Batch) {
    func path(_ path: RowPath) -> Path { Path(path.section, path.item) }
    self.init {
      $0.deletedSections = batch.removedSections
      $0.insertedSections = batch.insertedSections
      $0.movedSections = batch.movedSections.map { ($0.from, $0.to) }
      $0.deletedRows = batch.removedRows.map(path)
      $0.insertedRows = batch.insertedRows.map(path)
      $0.movedRows = batch.movedRows.map { (path($0.from), path($0.to)) }
      $0.reloadedRows = batch.reloadedRows.map(path)
    }
  }
}
