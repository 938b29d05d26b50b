import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport

/// One run under way, from the start of its app to the end. The app is checked after each step.
@MainActor
final class Trial {
  let run: Explorer.Run
  /// Whether it explores more than one screen of an app.
  private(set) var isWholeApp: Bool = false

  private let rules: Rules
  private let timeline: Timeline
  private let inspector: Inspector
  private var isHurrying: Bool = false
  /// Many bugs are mended by disabling a control. The rest of a replay then has nothing to work on.
  private var isBarred: Bool = false

  init(rules: Rules, isThorough: Bool) {
    (self.rules, run) = (rules, Explorer.Run(rules: rules))
    timeline = Timeline(of: run, isThorough: isThorough)
    inspector = Inspector(of: run, rules: rules, timeline: timeline)
  }

  var failure: Failure? { inspector.failure }
  var isOver: Bool { inspector.isOver }
  /// What has outlived the app so far.
  var survivors: [Census.Member] { timeline.supervisor.census.survivors }

  /// Starts the app, lets `steps` use it, and ends it. `earlier` is what the same steps left before.
  func play(
    _ setUp: @escaping Explorer.SetUp, after earlier: [Census.Member] = [], steps: () async -> Void
  ) async {
    await Diagnostics.withHandler(inspector.reportHandler) {
      await call("The set-up") { [self] in
        let explored = try await setUp(run)
        isWholeApp = !(explored is Screen)
        run.show(explored)
      }
      await steps()
      await finish(after: earlier)
    }
  }

  /// After a hasty action, the next one follows in the same turn of the main actor.
  func act(isHasty: Bool, _ action: (HeadlessApp) throws -> Void) async {
    guard !isOver, !isBarred else { return }
    do {
      try timeline.supervisor.run { try action(run.app) }
    } catch let error as HeadlessList.LookupError where error.isRefusal {
      isBarred = true
      letGo()
    } catch {
      inspector.fail(Failure(error, thrownBy: "A step"))
    }
    if isHasty { isHurrying = true } else { await rest() }
  }

  func wait(for duration: Duration) async {
    if isHurrying { await rest() }
    guard !isOver else { return }
    await timeline.wait(for: duration, while: inspector.checkRules)
    await rest()
    // With nothing asleep, more time would change nothing.
    if !run.clock.hasSleepers { await inspector.checkSpinner() }
  }

  func takeCustomStep(_ name: String) async {
    if isHurrying { await rest() }
    guard !isOver, !isBarred else { return }
    guard let step = run.customSteps.first(where: { $0.name == name && $0.isPossible() }) else {
      return inspector.fail(Failure(missingStep: name))
    }
    await call("The step \"\(name)\"", step.action)
  }

  /// Runs the test's own code. `name` starts a sentence.
  private func call(_ name: String, _ work: @escaping @MainActor () async throws -> Void) async {
    switch await timeline.result(of: work) {
    case .success: break
    case .failure(let error): inspector.fail(Failure(error, thrownBy: name))
    case nil: inspector.fail(Failure(neverReturning: name))
    }
    await rest()
  }

  private func rest() async {
    isHurrying = false
    await timeline.settle()
    inspector.checkRules()
    inspector.checkRows()
  }

  /// Some checks wait for as long as a finger is down.
  private func letGo() {
    timeline.supervisor.run {
      if run.app.isSwipingBack { try? run.app.abandonBack() }
      if run.app.list.isDragging { run.app.list.cancelDrag() }
    }
  }

  private func finish(after earlier: [Census.Member]) async {
    if isHurrying { await rest() }
    if !isOver, run.app.isHeld {
      letGo()
      await rest()
    }
    await inspector.checkSpinner()
    await inspector.checkLeak { Leaks.inRunningApp(timeline.supervisor.census) }

    inspector.appWillEnd()
    await timeline.end()
    guard inspector.checkRules(), rules.checks(.leaks) else { return }
    await timeline.wait { !survivors.isEmpty }
    await inspector.checkLeak { Leaks.among(survivors, after: earlier) }
  }
}
