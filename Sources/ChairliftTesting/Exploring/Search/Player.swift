import ChairliftSupport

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
    /// Each step goes straight to the likeliest control, and what seems endless is soon believed.
    case quick
    /// Each step finds its control by name, as the pasted test will.
    case asPasted
  }

  let rules: Rules
  private let setUp: Explorer.SetUp
  /// What has outlived a run and proved to be no leak, such as a service that the test made once.
  private var kept: [Census.Member] = []
  private var keepsItsRoot: Bool?

  init(rules: Rules, setUp: @escaping Explorer.SetUp) {
    (self.rules, self.setUp) = (rules, setUp)
  }

  /// Plays steps that are chosen as it goes.
  func play(choosing count: Int, by chooser: Chooser) async -> Outcome {
    var taken: [Step]?
    let failure = await play { trial in
      let hand = Hand(trial: trial, log: rules.log, findsByName: rules.log != nil)
      if let taken { return await hand.takeLikeliest(taken) }
      chooser.beginRun()
      while hand.steps.count < count, !trial.isOver {
        guard let (step, offer) = chooser.next(in: trial.run) else { break }
        await hand.take(step, on: offer)
      }
      taken = hand.steps
    }
    return Outcome(steps: taken ?? [], failure: failure)
  }

  /// Plays the steps that can still be taken, each on the control that is most like its own.
  func play(_ steps: [Step], _ care: Care) async -> Outcome {
    rules.log?("// Replay")
    var taken: [Step] = []
    let failure = await play(isThorough: care == .asPasted) { trial in
      let hand = Hand(
        trial: trial, log: rules.log, findsByName: care == .asPasted || rules.log != nil)
      await hand.takeLikeliest(steps)
      taken = hand.steps
    }
    return Outcome(steps: taken, failure: failure)
  }

  /// Calls `steps` a second time, with a fresh app, if only that can tell a leak from a cache.
  func play(isThorough: Bool = true, _ steps: (Trial) async -> Void) async -> Failure? {
    let first = Trial(rules: rules, isThorough: isThorough)
    await first.play(setUp) { await steps(first) }
    guard !first.isOver, rules.checks(.leaks) else { return first.failure }
    let suspects = await suspects(after: first)
    guard !suspects.isEmpty else { return nil }

    rules.log?("// Run again, to check for a leak")
    let second = Trial(rules: rules, isThorough: isThorough)
    await second.play(setUp, after: suspects) { await steps(second) }
    if second.failure == nil { kept = second.survivors }
    return second.failure
  }

  private func suspects(after trial: Trial) async -> [Census.Member] {
    let left = trial.survivors.removing(kept)
    guard trial.isWholeApp, left.contains(where: { $0.opening == nil }) else { return left }
    // A whole app never closes its root. If that lives on by itself, it may keep what it likes.
    if keepsItsRoot == nil {
      let idle = Trial(rules: rules, isThorough: false)
      await idle.play(setUp) {}
      keepsItsRoot = !idle.survivors.removing(trial.survivors).isEmpty
    }
    return keepsItsRoot == true ? [] : left.filter { $0.opening != nil }
  }
}
