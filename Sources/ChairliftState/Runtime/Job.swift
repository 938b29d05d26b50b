import ChairliftDiagnostics
import ChairliftSupport

/// A running job, whatever its output.
@MainActor
protocol RunningJob: AnyObject {
  var site: CallSite { get }
  var isAwaited: Bool { get }
  func end(_ ending: Ending)
}

/// One piece of an effect that outlasts the turn that started it: a task, a timer or a callback.
///
/// Only the runtime holds a job strongly, so a store's work stops as soon as the store is gone.
@MainActor
final class Job<Output>: RunningJob {
  let site: CallSite
  let isAwaited: Bool
  var cancelTask: (@Sendable () -> Void)?
  var teardown: (@MainActor () -> Void)?

  private weak var runtime: EffectRuntime?
  private let claims: [Claim]
  /// Held for the callback, which has no task to hold it.
  private let cause: Cause? = Cause.current
  private var id: Int = 0
  /// Nil once the job has ended.
  private(set) var sink: Sink<Output>?

  init(in context: EffectContext, site: CallSite, isAwaited: Bool, sink: Sink<Output>) {
    self.site = site
    self.isAwaited = isAwaited
    self.sink = sink
    runtime = context.runtime
    claims = context.enclosingClaims
    id = context.runtime.add(self)
    for claim in claims { claim.jobIDs.insert(id) }
  }

  deinit {
    cancelTask?()
    if let teardown { Task { @MainActor in teardown() } }
  }

  /// Delivers `output` in its turn, unless the job has been cancelled by then.
  func send(_ output: Output) {
    inTurn { self.sink?.output(output) }
  }

  /// Ends the job in its turn.
  func finish(throwing error: (any Error)? = nil) {
    inTurn { [self] in
      cancelTask = nil
      guard let error else { return end(.finished) }
      if error is CancellationError { return end(.cancelled) }
      sink?.fail(EffectFailure(error: error, site: site))
      end(.failed)
    }
  }

  /// Runs `work` in a task, and ends the job when it returns.
  func run(_ work: @escaping @MainActor () async throws -> Void) {
    let task = Task { [weak self] in
      do {
        try Task.checkCancellation()
        try await work()
        self?.finish()
      } catch {
        self?.finish(throwing: error)
      }
    }
    cancelTask = { task.cancel() }
  }

  /// Ends the job now. Call it only during a turn.
  func end(_ ending: Ending) {
    guard let sink = sink.take() else { return }
    for claim in claims { claim.jobIDs.remove(id) }
    runtime?.remove(id)
    cancelTask.take()?()
    teardown.take()?()
    sink.end(ending)
  }

  private func inTurn(_ work: @escaping () -> Void) {
    guard let runtime else { return }
    // A subscriber may drop the store during the turn, and contexts do not own the runtime.
    withExtendedLifetime(runtime) { runtime.turns.enqueue(work) }
  }
}
