import ChairliftDiff

/// The rows that a host or another part of the driver still holds, in reading order.
///
/// A row with no other reference is no longer live, and is dropped by the next update or sooner. Weak
/// references would say the same, but they make every retain of a row several times slower.
@MainActor
struct LiveRows {
  private var entries: [(slot: ListSlot, row: LiveRow)] = []
  private var pruningCount: Int = 64

  mutating func all(builtBefore generation: Int = .max) -> [LiveRow] {
    prune()
    var rows: [LiveRow] = []
    rows.reserveCapacity(entries.count)
    for (_, row) in entries where row.generation < generation { rows.append(row) }
    return rows
  }

  mutating func row(at slot: ListSlot) -> LiveRow? {
    let index = index(of: slot)
    guard index < entries.count, entries[index].slot == slot else { return nil }
    if isHeld(index) { return entries[index].row }
    entries.remove(at: index)
    return nil
  }

  /// Adds a row at a slot that has none.
  mutating func add(_ row: LiveRow, at slot: ListSlot) {
    if entries.count >= pruningCount { prune() }
    entries.insert((slot, row), at: index(of: slot))
  }

  /// Moves each row to its new slot. Those that get none have left the list, and are returned.
  mutating func relocate(_ destination: (ListSlot) -> ListSlot?) -> [LiveRow] {
    let rows = all()
    entries.removeAll(keepingCapacity: true)
    for row in rows {
      row.slot = row.slot.flatMap(destination)
      guard let slot = row.slot else { continue }
      let isInOrder = entries.isEmpty || entries[entries.count - 1].slot < slot
      if isInOrder {
        entries.append((slot, row))
      } else {
        entries.insert((slot, row), at: index(of: slot))
      }
    }
    return rows.filter { $0.slot == nil }
  }

  private func index(of slot: ListSlot) -> Int {
    entries.prefixLength { entries[$0].slot < slot }
  }

  private mutating func isHeld(_ index: Int) -> Bool {
    !isKnownUniquelyReferenced(&entries[index].row)
  }

  private mutating func prune() {
    var kept = 0
    for index in entries.indices where isHeld(index) {
      if kept < index { entries.swapAt(kept, index) }
      kept += 1
    }
    entries.removeLast(entries.count - kept)
    pruningCount = max(64, kept * 2)
  }
}
