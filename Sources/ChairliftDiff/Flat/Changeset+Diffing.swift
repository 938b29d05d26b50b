extension Changeset {
  /// How many elements `isIdentical` is asked about at once.
  @inlinable
  static var blockSize: Int { 512 }

  /// The diff itself, over offsets, so that any storage can use it without copying.
  ///
  /// `isIdentical(oldStart, newStart, count)` may vouch for a whole block, which is then not read.
  @inlinable
  @inline(__always)
  package init<ID: Hashable>(
    oldCount: Int, newCount: Int, oldID: (Int) -> ID, newID: (Int) -> ID,
    isUpdated: (Int, Int) -> Bool, isIdentical: (Int, Int, Int) -> Bool
  ) {
    let shorter = min(oldCount, newCount)
    var updated: [Move<Int>] = []
    var head = 0
    head: while head < shorter {
      let end = min(head + Self.blockSize, shorter)
      if isIdentical(head, head, end - head) { head = end }
      while head < end {
        guard oldID(head) == newID(head) else { break head }
        if isUpdated(head, head) { updated.append(Move(from: head, to: head)) }
        head &+= 1
      }
    }

    var updatedInTail: [Move<Int>] = []
    var tail = 0
    tail: while tail < shorter - head {
      let end = min(tail + Self.blockSize, shorter - head)
      if isIdentical(oldCount - end, newCount - end, end - tail) { tail = end }
      while tail < end {
        let from = oldCount &- tail &- 1
        let to = newCount &- tail &- 1
        guard oldID(from) == newID(to) else { break tail }
        if isUpdated(from, to) { updatedInTail.append(Move(from: from, to: to)) }
        tail &+= 1
      }
    }

    let start = head
    let old = start..<oldCount - tail
    let new = start..<newCount - tail
    // The matching counts in 32 bits. Past that the result is still right, but not the smallest.
    if old.isEmpty || new.isEmpty || max(old.count, new.count) > Int32.max {
      self.init(removed: Array(old), inserted: Array(new))
    } else {
      self = Matching(
        oldCount: old.count, newCount: new.count,
        oldID: { oldID(start &+ $0) }, newID: { newID(start &+ $0) }
      ) {
        let match = Move(from: start &+ $0, to: start &+ $1)
        if isUpdated(match.from, match.to) { updated.append(match) }
      }.changeset(from: start)
    }
    while let match = updatedInTail.popLast() { updated.append(match) }
    self.updated = updated
  }
}
