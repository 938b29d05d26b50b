/// How one run went.
struct Outcome {
  /// Those that were taken, up to the failure.
  var steps: [Step]
  let failure: Failure?
}

/// Plays runs of one app, each from a fresh start.
@MainActor
final class Player {
  /// How carefully a list of steps is played.
  enum Care {
    /// Each step goes straight to the likeliest control, and no real time is spent on a failure.
    case quick
    /// Each step finds its control by name, as the pasted test will.
    case asPasted
  }

  let rules: Rules
  private let setUp: Explorer.SetUp
  private let leftovers = Leftovers()

  init(rules: Rules, setUp: @escaping Explorer.SetUp) {
    (self.rules, self.setUp) = (rules, setUp)
  }

  /// Plays steps that are chosen as it goes.
  func play(choosing count: Int, by chooser: Chooser) async -> Outcome {
    var taken: [Step]?
    let outcome = await play { trial in
      let hand = Hand(trial: trial, log: rules.log, findsByName: rules.log != nil)
      if let taken { return await hand.takeLikeliest(taken) }
      chooser.beginRun()
      while hand.steps.count < count, !trial.isOver {
        guard let (step, offer) = chooser.next(in: trial.run) else { break }
        await hand.take(step, on: offer)
      }
      await hand.rest()
      taken = hand.steps
    }
    return Outcome(steps: taken ?? [], failure: outcome.failure)
  }

  /// Plays the steps that can still be taken, each on the control that is most like its own.
  func play(_ steps: [Step], _ care: Care) async -> Outcome {
    rules.log?("// Replay")
    var taken: [Step] = []
    let outcome = await play(allowsRealTime: care == .asPasted) { trial in
      let hand = Hand(
        trial: trial, log: rules.log, findsByName: care == .asPasted || rules.log != nil)
      await hand.takeLikeliest(steps)
      taken = hand.steps
    }
    return Outcome(steps: taken, failure: outcome.failure)
  }

  /// Calls `steps` a second time, with a fresh app, if only that can tell a leak from a cache.
  func play(allowsRealTime: Bool = true, _ steps: (Trial) async -> Void) async -> Outcome {
    var failure: Failure?
    for _ in 0..<2 {
      let trial = Trial(rules: rules, allowsRealTime: allowsRealTime)
      let survivors = await trial.play(setUp, leftovers: leftovers) { await steps(trial) }
      failure = trial.failure
      guard leftovers.remember(survivors), failure == nil else { break }
    }
    return Outcome(steps: [], failure: failure)
  }
}
