import ChairliftSupport

/// Runs an app's code, and lets its work and its time go on.
@MainActor
struct Timeline {
  /// How long something may take on the run's clock, before it counts as endless.
  static let patience: Duration = .seconds(600)

  let supervisor: Supervisor
  private let run: Explorer.Run

  init(of run: Explorer.Run) {
    (self.run, supervisor) = (run, Supervisor(backlog: run.clock.backlog))
  }

  /// Returns once nothing is left to run or to show until time passes.
  func settle() async {
    let backlog = supervisor.backlog
    // Rows that appear may start work, whose result brings other rows.
    for _ in 0..<64 {
      await backlog.runSupervisedTasks()
      if supervisor.hasUnsupervisedTasks { await backlog.runReadyTasks() }
      let before = backlog.followUpCount
      supervisor.run(run.flush)
      if backlog.followUpCount == before { return }
    }
  }

  /// Lets time pass, and asks after each sleeper whether to go on.
  func wait(for duration: Duration, while goesOn: () -> Bool) async {
    let end = run.clock.now.advanced(by: duration)
    while !Task.isCancelled, run.clock.wakeNext(until: end) {
      await settle()
      guard goesOn() else { return }
    }
  }

  /// Whether something is still so after every patience.
  ///
  /// Nothing tells of work that waits for another clock or for a thread of the app's own. With
  /// `allowsRealTime`, that gets a second to end in.
  func persists(allowsRealTime: Bool, _ isSo: () -> Bool) async -> Bool {
    if isSo() { await wait(for: Self.patience, while: isSo) }
    for _ in 0..<20 where allowsRealTime && isSo() {
      try? await Task.sleep(for: .milliseconds(50))
      await settle()
      if isSo() { await wait(for: .zero, while: isSo) }
    }
    return isSo()
  }
}
