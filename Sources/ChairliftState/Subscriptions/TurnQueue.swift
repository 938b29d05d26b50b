/// Runs one piece of work at a time, first in, first out, so that nothing re-enters.
///
/// Each piece is a "turn": an action or an effect's output, with all that it does synchronously.
///
/// Here and elsewhere on the path of `send`, properties that no client code can overlap skip the
/// run-time exclusivity check, which costs as much as a reducer.
@MainActor
@usableFromInline
final class TurnQueue {
  @usableFromInline @exclusivity(unchecked) var isBusy: Bool = false
  /// Set when the store is closed. It is here because `send` has this object at hand.
  @usableFromInline @exclusivity(unchecked) var isClosed: Bool = false
  @usableFromInline @exclusivity(unchecked) var waiting: [() -> Void] = []

  nonisolated init() {}

  /// Runs `work` now if no turn is under way, and otherwise after those already waiting.
  @usableFromInline
  func enqueue(_ work: @escaping () -> Void) {
    if isBusy { waiting.append(work) } else { runNow(work) }
  }

  /// Runs `work` at once, as part of the current turn if there is one.
  @inlinable
  func runNow<Result>(_ work: () -> Result) -> Result {
    guard !isBusy else { return work() }
    isBusy = true
    let result = work()
    if !waiting.isEmpty { drain() }
    isBusy = false
    return result
  }

  @usableFromInline
  func drain() {
    while !waiting.isEmpty {
      let round = waiting
      waiting = []
      for work in round { work() }
    }
  }
}
