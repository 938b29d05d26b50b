/// The old offsets that are still to be matched, chained by the hash of their ids.
///
/// It stores no ids, and compares none while it is filled. Repeats of an id share a chain, in list
/// order, and each leaves the chain when it is taken, so they cost no more than other ids.
@usableFromInline
struct IDTable: ~Copyable {
  /// The offset after each offset, and then the first offset of each chain. -1 ends a chain.
  @usableFromInline let links: Scratch<Int32>
  /// For each offset, a byte of its hash that is never zero, or zero once it is taken.
  @usableFromInline let tags: Scratch<UInt8>
  @usableFromInline let count: Int
  @usableFromInline let shift: UInt32

  @inlinable
  @inline(__always)
  init(count: Int, hashAt: (Int) -> Int32) {
    self.count = count
    // Two to four chains for each offset.
    shift = UInt32(UInt32(count * 2).leadingZeroBitCount)
    links = Scratch(repeating: -1, count: count + Int(UInt32.max >> shift) + 1)
    tags = Scratch(repeating: 0, count: count)
    // Backwards, so that each chain runs in list order.
    var offset = count
    while offset > 0 {
      offset &-= 1
      let hash = hashAt(offset)
      tags[offset] = tag(of: hash)
      links[offset] = links[head(of: hash)]
      links[head(of: hash)] = Int32(truncatingIfNeeded: offset)
    }
  }

  @inlinable
  func isTaken(_ offset: Int) -> Bool { tags[offset] == 0 }

  /// Takes an offset without a search. The next search that passes it removes it from its chain.
  @inlinable
  func take(_ offset: Int) { tags[offset] = 0 }

  /// Takes and returns the first offset that has `id`, or -1 if there is none left.
  @inlinable
  @inline(__always)
  func take<ID: Equatable>(hash: Int32, id: () -> ID, idAt: (Int) -> ID) -> Int {
    var previous = head(of: hash)
    while case let offset = Int(links[previous]), offset >= 0 {
      if tags[offset] == tag(of: hash) {
        if idAt(offset) == id() {
          links[previous] = links[offset]
          take(offset)
          return offset
        }
        // Ids such as NaN equal nothing, and each would walk past all the others.
        if id() != id() { break }
      }
      if isTaken(offset) { links[previous] = links[offset] } else { previous = offset }
    }
    return -1
  }

  @inlinable
  func head(of hash: Int32) -> Int { count &+ Int(UInt32(bitPattern: hash) &>> shift) }

  @inlinable
  func tag(of hash: Int32) -> UInt8 { UInt8(truncatingIfNeeded: hash) | 1 }
}
