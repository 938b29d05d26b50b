/// The rows that somebody holds, by where they are now.
@MainActor
struct LiveRows {
  private struct Reference {
    weak var row: LiveRow?
  }

  private var references: [ListSlot: Reference] = [:]
  private var pruningCount: Int = 64

  /// In reading order, so that updates are deterministic.
  var all: [LiveRow] {
    // Only the keys are sorted, as every move of a weak reference goes through the runtime.
    references.keys.sorted().compactMap { self[$0] }
  }

  subscript(slot: ListSlot) -> LiveRow? {
    references[slot]?.row
  }

  mutating func add(_ row: LiveRow, at slot: ListSlot) {
    if references.count >= pruningCount {
      references = references.filter { $0.value.row != nil }
      pruningCount = max(64, references.count * 2)
    }
    references[slot] = Reference(row: row)
  }

  /// Moves each row to its new slot. Those that get none have left the list.
  mutating func relocate(_ destination: (ListSlot) -> ListSlot?) {
    let rows: [LiveRow] = references.values.compactMap(\.row)
    references.removeAll(keepingCapacity: true)
    for row in rows {
      row.slot = row.slot.flatMap(destination)
      if let slot = row.slot { references[slot] = Reference(row: row) }
    }
  }
}
