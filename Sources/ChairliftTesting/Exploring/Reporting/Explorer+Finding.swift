extension Explorer {
  /// Something that broke, and how to break it again.
  public struct Finding: CustomStringConvertible, Sendable {
    /// A description of what broke.
    public let problem: String
    /// The fewest steps found that lead to the problem, each as a line of code.
    public let steps: [String]
    /// Whether the steps ended alike each time. If not, ``steps`` has those of the whole run, not
    /// shrunk.
    public let isRepeatable: Bool
    /// The code of a test that takes the steps, and fails for as long as the problem is there.
    public let test: String
    /// The whole report: the problem, what was on screen, and the test.
    public let description: String

    @MainActor
    init?(_ shrunk: Outcome?, insteadOf failed: Outcome, origin: String, test pasted: PastedTest) {
      let outcome = shrunk ?? failed
      guard let failure = outcome.failure else { return nil }
      (problem, steps, isRepeatable) = (failure.problem, outcome.steps.map(\.line), shrunk != nil)
      test = pasted.text(named: failure.rule, steps: outcome.steps)
      let length = steps.count == 1 ? "1 step" : "\(steps.count) steps"
      let summary =
        isRepeatable
        ? "Found with \(origin), and shrunk to \(length). This test repeats it:"
        : "The app is not deterministic: a replay of the same steps went differently, so they are "
          + "not shrunk. Look for randomness, real time, state that outlives a run, or tasks that "
          + "the app starts itself and that race. Found with "
          + "\(origin), after \(length):"
      description = "\(failure)\n\n\(summary)\n\n\(test)"
    }
  }
}
