import ChairliftDiff

/// The ids around the gap that a row was dropped in, by which to find it after the rows have changed.
struct Neighbours<ID: Hashable> {
  /// How many ids are kept on each side.
  static var reach: Int { 50 }

  /// Both in reading order.
  var above: [ID] = []
  var below: [ID] = []

  var ids: Set<ID> { Set(above + below) }

  /// The offset beside the nearest neighbour that has neither gone nor moved, if there is one.
  /// `found` has the rows with one of ``ids``, in order.
  func gap(among found: [(offset: Int, id: ID)]) -> Int? {
    let map = OffsetMap(Changeset(from: above + below, to: found.map(\.id)) { $0 })
    func offset(ofSteady index: Int) -> Int? {
      map.isSteady(index) ? map.newOffset(of: index).map { found[$0].offset } : nil
    }
    for distance in 0..<max(above.count, below.count) {
      if distance < below.count, let next = offset(ofSteady: above.count + distance) { return next }
      if distance < above.count, let previous = offset(ofSteady: above.count - 1 - distance) {
        return previous + 1
      }
    }
    return nil
  }
}
