import ChairliftSupport

/// Runs an app's code, and lets its work and its time go on.
@MainActor
final class Timeline {
  /// What takes longer than this on the run's clock counts as endless.
  private static let patience: Duration = .seconds(600)
  private static let realPause: Duration = .milliseconds(50)

  let supervisor: Supervisor
  /// Whether the app has ever failed to come to rest.
  private(set) var isRestless: Bool = false

  private let run: Explorer.Run
  private let isThorough: Bool

  /// One that is not thorough gives up early on what seems endless, which does for shrinking.
  init(of run: Explorer.Run, isThorough: Bool) {
    (self.run, self.isThorough) = (run, isThorough)
    supervisor = Supervisor(backlog: run.clock.backlog)
  }

  /// Returns once nothing is left to run or to show until time passes.
  func settle() async {
    while !Task.isCancelled {
      // The test's own code may move the clock. Only a pass that met none of that counts.
      let ended = run.clock.advances.ended
      let didRest = await runWork()
      guard run.clock.advances.begun == ended else { continue }
      if !didRest { isRestless = true }
      // No person sees the moment between two timers that are due together.
      guard didRest, run.clock.wakeNext(until: run.clock.now) else { return }
    }
  }

  /// Returns false if the work goes on and on.
  private func runWork() async -> Bool {
    let backlog = supervisor.backlog
    // Rows that appear may start work, whose result brings other rows.
    for _ in 0..<64 {
      let didRest = await backlog.runSupervisedTasks()
      if didRest, supervisor.hasUnsupervisedTasks { await backlog.runReadyTasks() }
      let before = backlog.followUpCount
      supervisor.run(run.flush)
      if !didRest || backlog.followUpCount == before { return didRest }
    }
    return true
  }

  /// Lets time pass, and asks after each sleeper whether to go on.
  func wait(for duration: Duration, while goesOn: () -> Bool) async {
    let end = run.clock.now.advanced(by: duration)
    while !Task.isCancelled, run.clock.wakeNext(until: end) {
      await settle()
      guard goesOn() else { return }
    }
  }

  /// Lets time pass while something is so, and something is asleep that could change it.
  func wait(upTo time: Duration = patience, timers limit: Int = 2000, while isSo: () -> Bool) async
  {
    guard isSo(), run.clock.hasSleepers else { return }
    var timers = 0
    await wait(for: time) {
      timers += 1
      return timers < limit && run.clock.hasSleepers && isSo()
    }
  }

  /// Whether something is still so after the longest wait, on the run's clock and then in real time.
  func persists(_ isSo: () -> Bool) async -> Bool {
    guard isThorough else {
      await wait(while: isSo)
      return isSo()
    }
    await wait(timers: .max, while: isSo)
    // Nothing tells of work that waits for another clock, or for a thread of the app's own.
    await waitReally(for: .seconds(1), while: isSo)
    return isSo()
  }

  /// Runs the test's own code, and lets time pass while that waits. Nil if it never returns.
  func result(of work: @escaping @MainActor () async throws -> Void) async
    -> Result<Void, any Error>?
  {
    var result: Result<Void, any Error>?
    let task = supervisor.start {
      do { result = .success(try await work()) } catch { result = .failure(error) }
    }
    defer { if result == nil { task.cancel() } }
    await settle()
    await wait(upTo: .longestWait, timers: 100_000) { result == nil }
    await waitReally(for: .seconds(10)) { result == nil }
    return result
  }

  /// Closes the app.
  func end() async {
    supervisor.run(run.end)
    await settle()
    // Work that never rests would take the main actor from every later run.
    guard !isRestless else { return supervisor.executor.slowDown() }
    // The library's own short timers would otherwise stay asleep, and never be freed.
    await wait(for: .seconds(1)) { !isRestless }
  }

  private func waitReally(for duration: Duration, while isSo: () -> Bool) async {
    for _ in 0..<Int(duration / Self.realPause) where !Task.isCancelled {
      guard isSo() else { return }
      try? await Task.sleep(for: Self.realPause)
      await settle()
    }
  }
}
