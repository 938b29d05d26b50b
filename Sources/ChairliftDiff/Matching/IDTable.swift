/// An open-addressed table from an id to the first offset that has it. It stores no ids.
@usableFromInline
struct IDTable: ~Copyable {
  /// A slot is the top half of the hash, then the offset plus one; zero is empty.
  @usableFromInline let slots: Scratch<UInt64>
  @usableFromInline let mask: Int
  @usableFromInline let shift: Int
  @usableFromInline let hasher: IDHasher = IDHasher()

  @inlinable
  init(capacity: Int) {
    // Small tables stay sparse, as a mispredicted probe costs them more than the memory.
    let wanted: Int = capacity < 32_768 ? capacity * 4 : capacity * 2
    shift = wanted.leadingZeroBitCount
    mask = Int(UInt64.max >> shift)
    slots = Scratch(repeating: 0, count: mask + 1)
  }

  /// The slot that holds `id`, or the empty one where it belongs, and the hash to store there.
  @inlinable
  @inline(__always)
  func probe<ID: Hashable>(_ id: ID, idAt: (Int) -> ID) -> (slot: Int, hash: UInt64)? {
    let hash: UInt64 = hasher.hash(id)
    var slot: Int = Int(truncatingIfNeeded: hash &>> UInt64(truncatingIfNeeded: shift))
    while slots[slot] != 0 {
      if (slots[slot] ^ hash) >> 32 == 0 {
        if idAt(offset(in: slot)) == id { break }
        // Ids such as NaN equal nothing, and would pile up in one cluster.
        if id != id { return nil }
      }
      slot = (slot &+ 1) & mask
    }
    return (slot, hash)
  }

  /// The offset in a slot, or -1 if it is empty.
  @inlinable
  func offset(in slot: Int) -> Int {
    Int(UInt32(truncatingIfNeeded: slots[slot])) &- 1
  }

  @inlinable
  func store(_ offset: Int, at place: (slot: Int, hash: UInt64)) {
    slots[place.slot] = place.hash & 0xFFFF_FFFF_0000_0000 | UInt64(truncatingIfNeeded: offset &+ 1)
  }
}
