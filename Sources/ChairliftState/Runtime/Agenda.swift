/// The steps that effects have yet to take in this turn, newest first.
///
/// It stands in for the call stack: a part never calls its parent or its child, but pushes a step.
/// So an effect runs depth first, and no depth costs stack.
@MainActor
final class Agenda {
  /// The commonest steps have cases of their own, so that they allocate nothing.
  enum Step {
    case start(Part)
    case finish(Part, Ending)
    case tell(Part, childDidEnd: Part, Ending)
    case other(() -> Void)
  }

  @exclusivity(unchecked) private var steps: [Step] = []
  @exclusivity(unchecked) private var isRunning: Bool = false

  /// Adds a step, to be taken before all those that are waiting.
  func push(_ step: Step) {
    steps.append(step)
  }

  func push(_ step: @escaping () -> Void) {
    steps.append(.other(step))
  }

  /// Takes `step`, and then all the steps that it leads to.
  func run(_ step: () -> Void) {
    let (earlierCount, wasRunning) = (steps.count, isRunning)
    isRunning = true
    step()
    while steps.count > earlierCount {
      switch steps.removeLast() {
      case .start(let part): part.start()
      case .finish(let part, let ending): part.finish(ending)
      case .tell(let parent, let child, let ending):
        if parent.isLive { parent.childDidEnd(child, as: ending) }
      case .other(let step): step()
      }
    }
    isRunning = wasRunning
  }

  /// Takes `step` as soon as the one that is under way has returned, or now if there is none.
  func runNext(_ step: @escaping () -> Void) {
    if isRunning { push(step) } else { run(step) }
  }
}
