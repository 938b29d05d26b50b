/// The longest run of matched elements that kept their order. They stay, and the others move.
struct SteadyRun: ~Copyable {
  private static var member: Int32 { -2 }

  /// For each new offset, the length of the longest run before it, and at last `member` or not.
  private let ranks: Scratch<Int32>
  let length: Int

  /// Patience sorting: `tails[n]` is the least origin that ends an increasing run of n + 1.
  init(of origins: borrowing Scratch<Int32>) {
    let ranks = Scratch<Int32>(repeating: 0, count: origins.count)
    // Padded, so that a search may look as far as the next power of two.
    let tails = Scratch<Int32>(repeating: .max, count: origins.count * 2 + 16)
    var length = 0
    var searchedEnd = 0
    for offset in 0..<origins.count where origins[offset] >= 0 {
      let origin = origins[offset]
      var rank = length
      if length > 0, origin < tails[length &- 1] {
        if offset >= searchedEnd {
          // One stray is searched for alone. Another close behind it suggests a shuffle.
          searchedEnd = min(offset + (offset - searchedEnd < 4 ? 16 : 1), origins.count)
          Self.search(tails, length: length, for: origins, at: offset..<searchedEnd, into: ranks)
        }
        // Tails only fall, so a rank that was found ahead of time can only be a little low.
        rank = Int(ranks[offset])
        while tails[rank] < origin { rank &+= 1 }
      } else {
        length &+= 1
      }
      tails[rank] = origin
      ranks[offset] = Int32(truncatingIfNeeded: rank)
    }

    var wanted = Int32(length) - 1
    for offset in (0..<origins.count).reversed()
    where ranks[offset] == wanted && origins[offset] >= 0 {
      ranks[offset] = Self.member
      wanted &-= 1
    }
    self.ranks = ranks
    self.length = length
  }

  func contains(_ offset: Int) -> Bool { ranks[offset] == Self.member }

  /// Several binary searches in step, as each alone would spend its time waiting for its last load.
  @inline(__always)
  private static func search(
    _ tails: borrowing Scratch<Int32>, length: Int, for origins: borrowing Scratch<Int32>,
    at offsets: Range<Int>, into ranks: borrowing Scratch<Int32>
  ) {
    var step: Int32 = 1 << (31 - Int32(length).leadingZeroBitCount)
    while step >= 16 {
      for offset in offsets {
        // The sign is the mask, in a form that the compiler does not turn back into a branch.
        let difference = Int(tails[Int(ranks[offset] &+ step &- 1)]) &- Int(origins[offset])
        ranks[offset] &+= step & Int32(truncatingIfNeeded: difference >> 32)
      }
      step >>= 1
    }
    // The last four steps are one comparison of sixteen.
    for offset in offsets {
      let differences = tails.sixteen(from: Int(ranks[offset])) &- origins[offset]
      ranks[offset] &-= (differences &>> 31).wrappedSum()
    }
  }
}
