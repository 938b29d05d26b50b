#if GTK && os(Linux)
import ChairliftDiff

/// One `items-changed` signal. Its position counts the splices before it as done.
struct Splice: Equatable {
  /// GTK searches an added range for the widgets that it lost, so a move may span only this much.
  private static let mergeLimit: Int = 2000

  let position: Int
  let removed: Int
  let added: Int

  /// Splices that carry each line that has a widget to where the diff put it.
  ///
  /// Only counts matter elsewhere, so the cost follows the screen. A move keeps its widget only
  /// within one signal, so the lines that changed order share one.
  static func carrying(_ lines: [Move<Int>], oldCount: Int, newCount: Int) -> [Splice] {
    let before = lines.sorted { $0.from < $1.from }
    let moves = Changeset(from: before, to: lines.sorted { $0.to < $1.to }, id: { $0 })
      .moved
    let ranks = moves.flatMap { [$0.from, $0.to] }
    let disturbed = (ranks.min() ?? 0)..<(ranks.max().map { $0 + 1 } ?? 0)
    let ends = before[disturbed].map(\.to)
    let merges = (ends.max() ?? 0) - (ends.min() ?? 0) <= mergeLimit
    let leaving = merges ? Set(disturbed) : Set(moves.map(\.from))

    var splices: [Splice] = []
    var last = Move(from: -1, to: -1)
    func close(to next: Move<Int>) {
      let growth = (next.to - last.to) - (next.from - last.from)
      if growth != 0 {
        splices.append(
          Splice(position: last.to + 1, removed: max(0, -growth), added: max(0, growth)))
      }
    }
    for (rank, line) in before.enumerated() {
      if merges, rank == disturbed.first, let top = ends.min(), let bottom = ends.max() {
        let end = before[disturbed.upperBound - 1].from
        close(to: Move(from: line.from, to: top))
        splices.append(Splice(position: top, removed: end - line.from + 1, added: bottom - top + 1))
        last = Move(from: end, to: bottom)
      } else if !leaving.contains(rank) {
        close(to: line)
        last = line
      }
    }
    close(to: Move(from: oldCount, to: newCount))
    return splices
  }
}
#endif
