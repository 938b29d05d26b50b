extension Changeset {
  /// For each new offset, the old offset of its element, or nil if it was inserted.
  @usableFromInline
  package func origins(newCount: Int) -> [Int?] {
    guard !isEmpty else { return (0..<newCount).map { $0 } }
    let backward = OffsetMap(inverse)
    return (0..<newCount).map(backward.newOffset)
  }

  /// The structural changes of applying this changeset and then `next`.
  package func followed(by next: Changeset) -> Changeset {
    let backward = OffsetMap(inverse)
    let forward = OffsetMap(next)
    let midway = Set(moved.map(\.to) + next.moved.map(\.from))
    let moves: Set<Move<Int>> = midway.reduce(into: []) {
      guard let from = backward.newOffset(of: $1), let to = forward.newOffset(of: $1) else {
        return
      }
      $0.insert(Move(from: from, to: to))
    }
    return Changeset(
      removed: (removed + next.removed.compactMap(backward.newOffset)).sorted(),
      inserted: (next.inserted + inserted.compactMap(forward.newOffset)).sorted(),
      moved: moves.sorted { $0.to < $1.to })
  }

  /// Why these changes cannot turn `oldCount` elements into `newCount`, or nil if they can.
  package func flaw(oldCount: Int, newCount: Int) -> String? {
    let expected = oldCount - removed.count + inserted.count
    guard expected == newCount else {
      return "\(oldCount) items - \(removed.count) removed + \(inserted.count) inserted = "
        + "\(expected), but there are \(newCount)"
    }
    return Self.flaw(in: removed + moved.map(\.from), count: oldCount, side: "old")
      ?? Self.flaw(in: inserted + moved.map(\.to), count: newCount, side: "new")
  }

  private static func flaw(in offsets: [Int], count: Int, side: String) -> String? {
    var seen: Set<Int> = []
    for offset in offsets {
      guard (0..<count).contains(offset) else {
        return "\(side) offset \(offset) is outside the \(count) \(side) items"
      }
      guard seen.insert(offset).inserted else { return "\(side) offset \(offset) is used twice" }
    }
    return nil
  }

  private var inverse: Changeset {
    Changeset(
      removed: inserted, inserted: removed, moved: moved.map { Move(from: $0.to, to: $0.from) })
  }
}
