/// The steps that effects have yet to take in this turn, newest first.
///
/// It stands in for the call stack: a part never calls its parent or its child, but pushes a step.
/// So an effect runs depth first, and no depth costs stack.
@MainActor
final class Agenda {
  private var steps: [() -> Void] = []
  private var isRunning: Bool = false

  /// Adds a step, to be taken before all those that are waiting.
  func push(_ step: @escaping () -> Void) {
    steps.append(step)
  }

  /// Takes `step`, and then all the steps that it leads to.
  func run(_ step: () -> Void) {
    let (earlierCount, wasRunning) = (steps.count, isRunning)
    isRunning = true
    step()
    while steps.count > earlierCount {
      let next = steps.removeLast()
      next()
    }
    isRunning = wasRunning
  }

  /// Takes `step` as soon as the one that is under way has returned, or now if there is none.
  func runNext(_ step: @escaping () -> Void) {
    if isRunning { push(step) } else { run(step) }
  }
}
