import ChairliftSupport

/// Tests an app by using it at random, and shrinks each fault that it finds to the fewest steps.
///
/// It needs no specification: see ``Checks``. One seed gives one result, if the app takes its time
/// from ``Run/clock`` and keeps nothing from one run to the next.
@MainActor
public final class Explorer {
  /// A closure that makes the app afresh for one run, and returns its `Screen` or `Navigator`.
  public typealias SetUp = @MainActor (_ run: Run) async throws -> any Explorable

  /// The screens and controls that the latest exploration reached.
  public internal(set) var coverage = Coverage()

  private let seed: Int
  private let runs: Int
  private let steps: Int
  private let samples: [String]
  private var rules: Rules

  /// Creates an explorer.
  ///
  /// - Parameters:
  ///   - seed: Decides every choice.
  ///   - runs: How many times to start the app afresh. It is at least 1.
  ///   - steps: How many things to do in each run.
  ///   - samples: Texts to enter besides its own, such as an address that the app accepts.
  ///   - skipping: The checks to turn off.
  ///   - columns: The width of the screen at the start of a run.
  ///   - lines: The height of the screen at the start of a run.
  ///   - logsSteps: Whether to write each step to standard error before taking it, to find a trap.
  public init(
    seed: Int = 1, runs: Int = 100, steps: Int = 50, samples: [String] = [], skipping: Checks = [],
    columns: Int = 40, lines: Int = 24, logsSteps: Bool = false
  ) {
    (self.seed, self.runs, self.steps, self.samples) = (seed, max(1, runs), max(0, steps), samples)
    rules = Rules(skipped: skipping, columns: columns, lines: lines)
    if logsSteps { rules.log = Rules.writeToStandardError }
  }

  /// Where the steps are logged, for the package's own tests.
  package var log: ((String) -> Void)? {
    get { rules.log }
    set { rules.log = newValue }
  }

  /// Explores an app until something breaks, without failing the running test.
  ///
  /// - Parameters:
  ///   - filePath: With `line` and `column`, where the code of `setUp` is read from, for the
  ///     finding's test.
  ///   - line: See `filePath`.
  ///   - column: See `filePath`.
  ///   - setUp: Makes the app afresh. It is called for each run, and again for each try at
  ///     shrinking.
  /// - Returns: What broke, or nil if nothing did or the task was cancelled.
  public func explore(
    filePath: StaticString = #filePath, line: Int = #line, column: Int = #column,
    @_implicitSelfCapture _ setUp: @escaping SetUp
  ) async -> Finding? {
    let player = Player(rules: rules, setUp: setUp)
    guard let (failed, number) = await search(with: player) else { return nil }
    let shrunk = await Shrinker(player: player).shrink(failed)
    guard !Task.isCancelled else { return nil }
    let test = PastedTest(
      rules: rules, setUp: SourceExcerpt.lastArgument(in: "\(filePath)", line, column))
    return Finding(shrunk, insteadOf: failed, origin: "seed \(seed), run \(number)", test: test)
  }

  /// Explores an app, and fails the running test with what it finds.
  ///
  /// - Parameters:
  ///   - fileID: With `filePath` and `line`, where the failure is recorded.
  ///   - filePath: With `line` and `column`, where the code of `setUp` is read from, for the
  ///     finding's test.
  ///   - line: See `fileID`.
  ///   - column: See `filePath`.
  ///   - setUp: Makes the app afresh. It is called for each run, and again for each try at
  ///     shrinking.
  public func check(
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: Int = #line,
    column: Int = #column, @_implicitSelfCapture _ setUp: @escaping SetUp
  ) async {
    guard let finding = await explore(filePath: filePath, line: line, column: column, setUp) else {
      return
    }
    TestLocation(fileID: fileID, filePath: filePath, line: line).fail(finding.description)
  }

  /// Takes the steps that you give, under the explorer's checks, and fails the running test if
  /// something breaks.
  ///
  /// The test that a finding prints calls this. If an object outlives the app, `setUp` and `steps`
  /// run a second time, to tell a leak from a cache.
  ///
  /// - Parameters:
  ///   - fileID: With `filePath` and `line`, where a failure is recorded.
  ///   - filePath: See `fileID`.
  ///   - line: See `fileID`.
  ///   - setUp: Makes the app afresh.
  ///   - steps: Takes the steps, one after another.
  /// - Returns: What broke, or nil if nothing did.
  @discardableResult
  public func replay(
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: Int = #line,
    @_implicitSelfCapture _ setUp: @escaping SetUp, steps: @MainActor (_ user: User) async -> Void
  ) async -> String? {
    let failure = await Player(rules: rules, setUp: setUp).play { await steps(User(trial: $0)) }
    guard let failure, !Task.isCancelled else { return nil }
    TestLocation(fileID: fileID, filePath: filePath, line: line).fail(failure.description)
    return failure.problem
  }

  private func search(with player: Player) async -> (failed: Outcome, run: Int)? {
    let chooser = Chooser(seed: seed, samples: samples)
    defer { coverage = chooser.coverage }
    for number in 1...runs {
      guard !Task.isCancelled else { break }
      rules.log?("// Run \(number)")
      let outcome = await player.play(choosing: steps, by: chooser)
      if outcome.failure != nil { return (outcome, number) }
    }
    return nil
  }
}
