/// Takes steps in a trial, and records them as they were taken.
@MainActor
final class Hand {
  private(set) var steps: [Step] = []

  private let trial: Trial
  private let log: ((String) -> Void)?
  private let findsByName: Bool

  init(trial: Trial, log: ((String) -> Void)?, findsByName: Bool) {
    (self.trial, self.log, self.findsByName) = (trial, log, findsByName)
  }

  /// Takes each step on what is most like its target now, and leaves out those that have none.
  func takeLikeliest(_ wanted: [Step]) async {
    for step in wanted where !trial.isOver {
      guard let offer = Survey(of: trial.run).offer(like: step.target) else { continue }
      await take(step, on: offer)
    }
  }

  func take(_ wanted: Step, on offer: Offer) async {
    var step = Step(offer.target, wanted.gesture, isHasty: wanted.isHasty)
    if findsByName { step.locator = offer.locator(in: trial.run.app.list) }
    log?(step.logLine)
    switch step.gesture {
    case .wait(let milliseconds): await trial.wait(for: .milliseconds(milliseconds))
    case .custom: await trial.takeCustomStep(step.target.name)
    default:
      await trial.act(isHasty: step.isHasty) { app in
        do {
          try app.list.aiming(at: findsByName ? .firstMatch : offer.aim) { try step.call.run(app) }
        } catch {
          // A section may refuse a drop, and a field may go as it takes the keyboard.
          step.isCutShort = true
        }
      }
    }
    steps.append(step)
  }
}
