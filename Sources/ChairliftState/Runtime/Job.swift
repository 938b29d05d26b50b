import ChairliftDiagnostics
import ChairliftSupport

/// Work that outlasts the turn that started it: a task, a timer or a callback.
///
/// Its task never holds it strongly, so a store's work stops as soon as the store is gone.
@MainActor
final class Job {
  /// Runs once, when the job stops for any reason.
  var teardown: (@MainActor () -> Void)?

  private weak var runtime: EffectRuntime?
  /// Nil unless `settled()` waits for the job.
  private var ticket: AwaitedWork.Ticket?
  private var token: Cause.Token?
  private var cancellations: [@Sendable () -> Void] = []

  init(in runtime: EffectRuntime, site: CallSite, isAwaited: Bool, token: Cause.Token?) {
    self.runtime = runtime
    self.token = token
    ticket = isAwaited ? runtime.awaited.add(site) : nil
  }

  deinit {
    token?.release()
    for cancel in cancellations { cancel() }
    if let teardown { Task { @MainActor in teardown() } }
  }

  /// False once the store is gone.
  var isRunning: Bool { runtime != nil }

  /// Takes a step of the effect in its turn: for the caller's cause if it has one, and otherwise for
  /// the job's.
  func perform(_ step: @escaping () -> Void) {
    guard let runtime else { return }
    Cause.resume(fallingBackOn: token) { runtime.perform(step) }
  }

  /// Runs `body`, and the tasks that it starts, for the job's cause.
  func resume(_ body: () -> Void) {
    Cause.resume(token, body)
  }

  /// Runs `work` in a task. `then` gets its error, if any.
  func run(
    _ work: @escaping @MainActor () async throws -> Void,
    then: @escaping @MainActor ((any Error)?) -> Void
  ) {
    runtime?.time.backlog?.noteProgress()
    resume {
      let task = Task.supervised { [weak self] in
        var failure: (any Error)?
        do {
          try Task.checkCancellation()
          try await work()
        } catch {
          failure = error
        }
        // What the ending starts would otherwise find itself in a cancelled task.
        self?.cancellations = []
        then(failure)
      }
      cancelWhenStopped(task)
    }
  }

  func cancelWhenStopped<Value>(_ task: Task<Value, Never>) {
    cancellations.append { task.cancel() }
  }

  /// Call it only during a turn.
  func stop() {
    if let ticket = ticket.take() { runtime?.awaited.remove(ticket) }
    runtime?.releaseAfterTurn(token.take())
    for cancel in cancellations { cancel() }
    cancellations = []
    teardown.take()?()
  }
}
