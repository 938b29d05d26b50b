extension Matching {
  /// The structural changes, with `start` added to every offset.
  @usableFromInline
  func changeset(from start: Int) -> Changeset {
    Changeset(
      removed: collect(table.count - pairCount) { (start &+ $0, !table.isTaken($0)) },
      inserted: collect(origins.count - pairCount) { (start &+ $0, origins[$0] < 0) },
      moved: isInOrder ? [] : moves(from: start))
  }

  private var isInOrder: Bool {
    var last: Int32 = 0
    for offset in 0..<origins.count where origins[offset] >= 0 {
      if origins[offset] < last { return false }
      last = origins[offset]
    }
    return true
  }

  private func moves(from start: Int) -> [Move<Int>] {
    let steady = SteadyRun(of: origins)
    return collect(pairCount - steady.length) {
      let move = Move(from: start &+ Int(origins[$0]), to: start &+ $0)
      return (move, origins[$0] >= 0 && !steady.contains($0))
    }
  }
}
