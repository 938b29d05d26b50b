import ChairliftDiagnostics
import ChairliftSupport

/// Checks the app of one run, and keeps the first failure.
@MainActor
final class Inspector {
  private(set) var failure: Failure?

  private let run: Explorer.Run
  private let rules: Rules
  private let timeline: Timeline
  private let firstReport = Locked<Diagnostic?>(nil)
  /// What was shown before the app ended.
  private var lastPicture: [String]?

  init(of run: Explorer.Run, rules: Rules, timeline: Timeline) {
    (self.run, self.rules, self.timeline) = (run, rules, timeline)
  }

  var isOver: Bool { failure != nil || Task.isCancelled }

  var reportHandler: Diagnostics.Handler {
    { [firstReport] report in firstReport.withLock { $0 = $0 ?? report } }
  }

  func fail(_ new: Failure) {
    guard failure == nil else { return }
    failure = new
    failure?.screen = lastPicture ?? run.app.picture
  }

  func appWillEnd() {
    lastPicture = run.app.picture
  }

  /// Checks what is quick to check, and returns whether all is well.
  @discardableResult
  func checkRules() -> Bool {
    if rules.checks(.reports), let report = firstReport.withLock({ $0 }) { fail(Failure(report)) }
    if rules.checks(.spinners), timeline.isRestless { fail(.restless) }
    guard !run.invariants.isEmpty, !run.app.isHeld else { return !isOver }
    for invariant in run.invariants where !isOver {
      do {
        if try !invariant.holds() { fail(Failure(brokenInvariant: invariant.name)) }
      } catch {
        fail(Failure(brokenInvariant: invariant.name, error: error))
      }
    }
    return !isOver
  }

  func checkRows() {
    guard !isOver, rules.checks(.staleRows) else { return }
    timeline.supervisor.run { run.app.list.staleness }.map(fail)
  }

  /// Lets time pass while something spins, and fails if that never ends.
  func checkSpinner() async {
    // The app may be waiting for the person, and updates wait during a drag.
    guard rules.checks(.spinners), !run.app.isHeld else { return }
    await check { run.app.dialog == nil ? run.app.list.spinner.map(Failure.init(endless:)) : nil }
  }

  /// Lets time pass while there is a leak, and fails if it stays.
  func checkLeak(_ leak: () -> Failure?) async {
    if rules.checks(.leaks) { await check(leak) }
  }

  private func check(_ find: () -> Failure?) async {
    guard !isOver, await timeline.persists({ checkRules() && find() != nil }) else { return }
    find().map(fail)
  }
}
