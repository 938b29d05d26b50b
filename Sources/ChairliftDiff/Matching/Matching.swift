/// Pairs each new element with an old one of the same id, for as long as there is one left.
@usableFromInline
struct Matching: ~Copyable {
  @usableFromInline let old: Range<Int>
  @usableFromInline let new: Range<Int>
  /// For each new element, its old one counted from `old.lowerBound`, or -1.
  @usableFromInline let origins: Scratch<Int32>
  /// For each old element, whether a new one has taken it.
  @usableFromInline let isTaken: Scratch<Bool>

  /// Calls `didMatch` with the old and new offset of each pair, in new order.
  @inlinable
  @inline(__always)
  init<ID: Hashable>(
    old: Range<Int>, new: Range<Int>, oldID: (Int) -> ID, newID: (Int) -> ID,
    didMatch: (Int, Int) -> Void
  ) {
    let oldStart: Int = old.lowerBound
    let oldCount: Int = old.count
    let origins: Scratch<Int32> = Scratch(repeating: -1, count: new.count)
    let isTaken: Scratch<Bool> = Scratch(repeating: false, count: oldCount)
    let nextRepeat: Scratch<Int32> = Scratch(repeating: -1, count: oldCount)
    let table: IDTable = IDTable(capacity: oldCount)

    // Backwards, so that each chain of repeats runs in list order.
    for offset in (0..<oldCount).reversed() {
      guard let place = table.probe(oldID(oldStart &+ offset), idAt: { oldID(oldStart &+ $0) })
      else { continue }
      nextRepeat[offset] = Int32(truncatingIfNeeded: table.offset(in: place.slot))
      table.store(offset, at: place)
    }

    // While elements keep their order, the next old one is tried before any hashing.
    var expected: Int = 0
    var isInOrder: Bool = true
    for offset in new {
      let id: ID = newID(offset)
      var origin: Int = expected
      if !isInOrder || origin == oldCount || isTaken[origin] || oldID(oldStart &+ origin) != id {
        guard let place = table.probe(id, idAt: { oldID(oldStart &+ $0) }) else { continue }
        origin = table.offset(in: place.slot)
        if origin < 0 { continue }
        while isTaken[origin], nextRepeat[origin] >= 0 {
          origin = Int(nextRepeat[origin])
          table.store(origin, at: place)
        }
        if isTaken[origin] { continue }
        isInOrder = UInt(bitPattern: origin &- expected) < 8
      }
      isTaken[origin] = true
      origins[offset &- new.lowerBound] = Int32(truncatingIfNeeded: origin)
      expected = origin &+ 1
      didMatch(oldStart &+ origin, offset)
    }

    self.old = old
    self.new = new
    self.origins = origins
    self.isTaken = isTaken
  }
}
