/// Answers where an element went, in time and memory that follow the changes, not the list.
package struct OffsetMap {
  private let vacated: [Int]
  private let filled: [Int]
  private let moves: [Move<Int>]

  package init(removed: [Int], inserted: [Int], moved: [Move<Int>]) {
    if removed.isEmpty, inserted.isEmpty, moved.isEmpty {
      (vacated, filled, moves) = ([], [], [])
      return
    }
    vacated = (removed + moved.map(\.from)).sorted()
    filled = (inserted + moved.map(\.to)).sorted()
    moves = moved.sorted { $0.from < $1.from }
  }

  package init(_ changes: Changeset) {
    self.init(removed: changes.removed, inserted: changes.inserted, moved: changes.moved)
  }

  /// Whether the element at an old offset was neither removed nor moved.
  package func isSteady(_ offset: Int) -> Bool {
    let index = vacated.prefixLength { vacated[$0] < offset }
    return index == vacated.count || vacated[index] != offset
  }

  /// The new offset of the element at an old offset, or nil if it was removed.
  package func newOffset(of offset: Int) -> Int? {
    if isSteady(offset) { return newOffset(ofRank: rank(of: offset)) }
    let index = moves.prefixLength { moves[$0].from < offset }
    return index < moves.count && moves[index].from == offset ? moves[index].to : nil
  }

  /// The new offset just after the nearest steady element before an old offset.
  package func gap(at offset: Int) -> Int {
    rank(of: offset) == 0 ? 0 : newOffset(ofRank: rank(of: offset) - 1) + 1
  }

  /// How many steady elements come before an old offset.
  private func rank(of offset: Int) -> Int {
    offset - vacated.prefixLength { vacated[$0] < offset }
  }

  private func newOffset(ofRank rank: Int) -> Int {
    rank + filled.prefixLength { filled[$0] - $0 <= rank }
  }
}
