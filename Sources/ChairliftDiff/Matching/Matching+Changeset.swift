extension Matching {
  /// Leaves the longest run that kept its order in place, and moves the rest.
  @usableFromInline
  func changeset() -> Changeset {
    let stays: Scratch<Bool> = Scratch(repeating: false, count: new.count)
    let counts: (matched: Int, staying: Int) = markLongestIncreasingRun(in: stays)
    let removed: [Int] = collect(old.count - counts.matched) {
      (old.lowerBound &+ $0, !isTaken[$0])
    }
    let inserted: [Int] = collect(new.count - counts.matched) {
      (new.lowerBound &+ $0, origins[$0] < 0)
    }
    let moved: [Move<Int>] = collect(counts.matched - counts.staying) {
      let move: Move<Int> = Move(from: old.lowerBound &+ Int(origins[$0]), to: new.lowerBound &+ $0)
      return (move, origins[$0] >= 0 && !stays[$0])
    }
    return Changeset(removed: removed, inserted: inserted, moved: moved)
  }

  /// The first `count` wanted candidates. Each is written before it is judged, to spare a branch.
  @inline(__always)
  private func collect<Value: BitwiseCopyable>(
    _ count: Int, candidate: (Int) -> (value: Value, isWanted: Bool)
  ) -> [Value] {
    // Unsafe only to skip zeroing: the loop ends once all `count` values are written.
    Array(unsafeUninitializedCapacity: count) { values, written in
      var index: Int = 0
      var filled: Int = 0
      while filled < count {
        let next: (value: Value, isWanted: Bool) = candidate(index)
        values[filled] = next.value
        filled &+= next.isWanted ? 1 : 0
        index &+= 1
      }
      written = filled
    }
  }

  /// Patience sorting: `tails[n]` is the least origin that ends an increasing run of n + 1.
  private func markLongestIncreasingRun(
    in stays: borrowing Scratch<Bool>
  ) -> (matched: Int, staying: Int) {
    let tails: Scratch<Int32> = Scratch(repeating: 0, count: new.count)
    let ranks: Scratch<Int32> = Scratch(repeating: -1, count: new.count)
    var length: Int = 0
    var matched: Int = 0
    for index in 0..<new.count where origins[index] >= 0 {
      let origin: Int32 = origins[index]
      var rank: Int = length
      if length > 0, origin < tails[length &- 1] {
        rank = 0
        var span: Int = length
        while span > 1 {
          let half: Int = span >> 1
          // The sign of the difference is the mask: a branch here is wrong half the time.
          rank &+= half & Int((tails[rank &+ half &- 1] &- origin) >> 31)
          span &-= half
        }
      } else {
        length &+= 1
      }
      tails[rank] = origin
      ranks[index] = Int32(truncatingIfNeeded: rank)
      matched &+= 1
    }

    var wanted: Int32 = Int32(length) - 1
    for index in (0..<new.count).reversed() where wanted >= 0 && ranks[index] == wanted {
      stays[index] = true
      wanted &-= 1
    }
    return (matched, length)
  }
}
