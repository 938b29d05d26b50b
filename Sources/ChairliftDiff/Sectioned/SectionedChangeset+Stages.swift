extension SectionedChangeset {
  /// One batch, and the model that the list view must show once it is applied.
  public struct Stage {
    /// The operations to perform in this stage.
    public let batch: Batch
    /// The model to install inside the batch's update closure.
    public let sections: [Section]
  }

  /// At most three batches that break none of UIKit's rules. Apply them back to back.
  ///
  /// 1. Sections are removed, inserted and moved. The others keep their old rows, because section
  ///    moves beside row changes crash both list views.
  /// 2. Rows are removed, inserted and moved.
  /// 3. Updated rows are reloaded. A reload is a hidden delete and insert, which collides with
  ///    moves, so it comes alone.
  ///
  /// Empty stages are left out, and the last stage's model is always the new list. With no stages,
  /// install the new list yourself.
  public var stages: [Stage] {
    guard !isEmpty else { return [] }
    var stages: [Stage] = []
    let batches = [sectionBatch, rowBatch, .reloading(rows.updated.map(\.to))]
    for (index, batch) in batches.enumerated() where !batch.isEmpty {
      let keepsOldRows = index == 0 && !batches.dropFirst().allSatisfy(\.isEmpty)
      let model = keepsOldRows ? zip(origins, new).map { $0.map { old[$0] } ?? $1 } : new
      stages.append(Stage(batch: batch, sections: model))
    }
    return stages
  }

  private var sectionBatch: Batch {
    var batch = Batch()
    batch.removedSections = sections.removed
    batch.insertedSections = sections.inserted
    batch.movedSections = sections.moved
    return batch
  }

  /// By now the sections are in their final order, so old paths take their section's new offset.
  private var rowBatch: Batch {
    var batch = Batch()
    batch.removedRows = rows.removed
    batch.insertedRows = rows.inserted
    batch.movedRows = rows.moved
    guard !sections.isEmpty else { return batch }

    var destinations = Array(repeating: -1, count: old.count)
    for case (let to, let from?) in origins.enumerated() { destinations[from] = to }
    func staged(_ path: RowPath) -> RowPath {
      RowPath(section: destinations[path.section], item: path.item)
    }
    batch.removedRows = rows.removed.map(staged)
    batch.movedRows = rows.moved.map { Move(from: staged($0.from), to: $0.to) }
    return batch
  }
}

extension SectionedChangeset.Stage: Sendable where Section: Sendable {}
