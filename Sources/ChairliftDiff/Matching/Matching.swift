/// Pairs each new element with an old one of the same id, for as long as there is one left.
@usableFromInline
struct Matching: ~Copyable {
  /// For each new offset, its old one, or -1.
  @usableFromInline let origins: Scratch<Int32>
  @usableFromInline let table: IDTable
  @usableFromInline let pairCount: Int

  /// Calls `didMatch` with the old and new offset of each pair, in new order.
  ///
  /// It works in blocks. While elements keep their order, the next old one is tried before any
  /// hashing. Once they are scattered, each step has a loop of its own, so that the processor can
  /// wait for many cache misses at once.
  @inlinable
  @inline(__always)
  init<ID: Hashable>(
    oldCount: Int, newCount: Int, oldID: (Int) -> ID, newID: (Int) -> ID,
    didMatch: (Int, Int) -> Void
  ) {
    let hasher = IDHasher()
    let table = IDTable(count: oldCount) { hasher.hash(oldID($0)) }
    let origins = Scratch<Int32>(repeating: -1, count: newCount)
    var pairCount = 0
    var expected = 0
    var isScattered = false
    for start in stride(from: 0, to: newCount, by: 64) {
      let block = start..<min(start &+ 64, newCount)
      if isScattered {
        // Each hash waits in the place of the origin that it is about to find.
        for offset in block { origins[offset] = hasher.hash(newID(offset)) }
      }
      var jumps = 0
      for offset in block {
        // Read afresh for each use, since holding an id that is a string costs a retain.
        var id: ID { newID(offset) }
        var origin = expected
        if !isScattered, origin < oldCount, !table.isTaken(origin), oldID(origin) == id {
          table.take(origin)
        } else {
          let hash = isScattered ? origins[offset] : hasher.hash(id)
          origin = table.take(hash: hash, id: { id }, idAt: oldID)
          jumps &+= origin == expected ? 0 : 1
        }
        origins[offset] = Int32(truncatingIfNeeded: origin)
        if origin >= 0 { expected = origin &+ 1 }
      }
      for offset in block where origins[offset] >= 0 {
        pairCount &+= 1
        didMatch(Int(origins[offset]), offset)
      }
      isScattered = jumps > 48
    }
    self.origins = origins
    self.table = table
    self.pairCount = pairCount
  }
}
