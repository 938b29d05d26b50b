import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport

/// One run under way. It takes steps, checks the app after each, and keeps the first failure.
@MainActor
final class Trial {
  let run: Explorer.Run
  private(set) var failure: Failure?
  /// Whether it explores more than one screen of an app.
  private(set) var isWholeApp: Bool = false

  private let rules: Rules
  private let timeline: Timeline
  private let allowsRealTime: Bool
  private let firstReport = Locked<Diagnostic?>(nil)
  /// What a run of the same steps has left behind.
  private let earlierSurvivors: [Census.Member]
  /// What was shown before the app ended.
  private var lastPicture: [String]?

  init(rules: Rules, allowsRealTime: Bool, after earlierSurvivors: [Census.Member] = []) {
    (run, self.earlierSurvivors) = (Explorer.Run(rules: rules), earlierSurvivors)
    (self.rules, self.allowsRealTime, timeline) = (rules, allowsRealTime, Timeline(of: run))
  }

  var isOver: Bool { failure != nil || Task.isCancelled }

  /// Starts the app, lets `steps` use it, and ends it.
  func play(_ setUp: Explorer.SetUp, steps: () async -> Void) async {
    await Diagnostics.withHandler { [firstReport] report in
      firstReport.withLock { $0 = $0 ?? report }
    } _: {
      await start(setUp)
      await steps()
      await finish()
    }
  }

  /// What has outlived the app so far.
  var survivors: [Census.Member] { timeline.supervisor.census.survivors }

  // MARK: Steps

  func act(_ action: (HeadlessApp) throws -> Void) async {
    guard !isOver else { return }
    do { try withApp(action) } catch { fail(Failure(error, thrownBy: "A step")) }
    await settleAndCheck()
  }

  /// Acts, and leaves the rest to ``settleAndCheck()``.
  func withApp(_ action: (HeadlessApp) throws -> Void) rethrows {
    try timeline.supervisor.run { try action(run.app) }
  }

  func wait(for duration: Duration) async {
    guard !isOver else { return }
    await timeline.wait(for: duration, while: checkRules)
    await settleAndCheck()
    // With nothing asleep, more time would change nothing.
    if !run.clock.hasSleepers { await checkSpinner() }
  }

  func takeCustomStep(_ name: String) async {
    guard !isOver else { return }
    guard let step = run.customSteps.first(where: { $0.name == name && $0.isPossible() }) else {
      let problem = "The set-up has added no step \"\(name)\" that is possible now."
      return fail(Failure(identity: problem, rule: name, problem: problem))
    }
    do {
      try await timeline.supervisor.run(step.action)
    } catch {
      fail(Failure(error, thrownBy: "The step \"\(name)\""))
    }
    await settleAndCheck()
  }

  func settleAndCheck() async {
    await timeline.settle()
    guard checkRules(), rules.checks(.staleRows) else { return }
    timeline.supervisor.run { run.app.list.staleness }.map(fail)
  }

  // MARK: Starting and ending

  private func start(_ setUp: Explorer.SetUp) async {
    do {
      try await timeline.supervisor.run { [self] in
        let explored = try await setUp(run)
        isWholeApp = !(explored is Screen)
        run.show(explored)
      }
    } catch {
      fail(Failure(error, thrownBy: "The set-up"))
    }
    await settleAndCheck()
  }

  private func finish() async {
    if run.app.isSwiping || run.app.list.isDragging { await act { try $0.letGo() } }
    await checkSpinner()
    await checkLeak { Leaks.inRunningApp(timeline.supervisor.census) }

    lastPicture = run.app.picture
    timeline.supervisor.run(run.end)
    await timeline.settle()
    // A task that is left asleep would never be freed.
    await timeline.wait(for: .seconds(1)) { true }
    guard checkRules(), rules.checks(.leaks) else { return }
    _ = await timeline.persists(allowsRealTime: false) { !survivors.isEmpty }
    await checkLeak { Leaks.among(survivors, after: earlierSurvivors) }
  }

  // MARK: Checks

  /// Checks the reports and the invariants, and returns whether all is well.
  @discardableResult
  private func checkRules() -> Bool {
    if rules.checks(.reports), let report = firstReport.withLock({ $0 }) { fail(Failure(report)) }
    for invariant in run.invariants where !isOver {
      do {
        if try !invariant.holds() { fail(Failure(brokenInvariant: invariant.name)) }
      } catch {
        fail(Failure(brokenInvariant: invariant.name, error: error))
      }
    }
    return !isOver
  }

  private func checkSpinner() async {
    // Updates wait during a drag, and a swipe may hold up the closing of the screen.
    guard !isOver, rules.checks(.spinners), !run.app.isSwiping, !run.app.list.isDragging,
      await timeline.persists(allowsRealTime: allowsRealTime, { isSpinning }),
      let spinner = run.app.list.spinner
    else { return }
    fail(
      Failure(
        identity: "spinner", rule: "spinners end",
        problem: "\(spinner) never ends. Nothing stops it, or it waits for something other than "
          + "`run.clock`."))
  }

  private var isSpinning: Bool { checkRules() && run.app.list.spinner != nil }

  private func checkLeak(_ leak: () -> Failure?) async {
    guard !isOver, rules.checks(.leaks),
      await timeline.persists(allowsRealTime: allowsRealTime, { checkRules() && leak() != nil })
    else { return }
    leak().map(fail)
  }

  private func fail(_ new: Failure) {
    guard failure == nil else { return }
    failure = new
    failure?.screen = lastPicture ?? run.app.picture
  }
}

extension HeadlessApp {
  /// Ends a drag or a swipe with nothing changed.
  fileprivate func letGo() throws {
    if isSwiping { try abandonBack() } else { list.cancelDrag() }
  }
}
