import ChairliftDiagnostics
import ChairliftSupport

/// A part that does its work and ends, all in one turn.
final class Instant: Part {
  private let work: (Instant) -> Void

  init(_ context: EffectContext, work: @escaping (Instant) -> Void) {
    self.work = work
    super.init(context)
  }

  override func begin() {
    agenda.push(.finish(self, .finished))
    work(self)
  }
}

/// A part that waits for something outside. Hold it weakly there: only its tree may own it.
final class Activity: Part {
  private let site: CallSite
  private let isAwaited: Bool
  private var startWork: ((Activity, Job) -> Void)?
  private var job: Job?
  private var sentCount: Int = 0

  init(
    _ context: EffectContext, site: CallSite, isAwaited: Bool,
    start: @escaping (Activity, Job) -> Void
  ) {
    self.site = site
    self.isAwaited = isAwaited
    startWork = start
    super.init(context)
  }

  override func begin() {
    let runtime = context.runtime
    let job = Job(
      in: runtime, site: site, isAwaited: isAwaited, token: isAwaited ? runtime.token() : nil)
    self.job = job
    job.resume { startWork.take()?(self, job) }
  }

  override func didEnd() {
    job.take()?.stop()
  }

  /// Runs `work` in a task, and ends when it returns.
  func run(_ work: @escaping @MainActor () async throws -> Void) {
    job?.run(work) { [weak self] in self?.complete(throwing: $0) }
  }

  /// Delivers `value` in its turn, unless the part has been cancelled by then.
  func send<Value>(_ value: Value, kind: Emission.Kind = .ordinary) {
    inTurn { self.emit(Emission(value, kind: kind)) }
  }

  /// Counts one more value from a loop, and says whether it is time to let other work run.
  func isDueToYield() -> Bool {
    sentCount += 1
    return sentCount.isMultiple(of: burstLimit)
  }

  /// Ends the part in its turn.
  func complete(throwing error: (any Error)? = nil) {
    inTurn { [self] in
      guard let error else { return finish(.finished) }
      if error is CancellationError { return finish(.cancelled) }
      raise(EffectFailure(error: error, site: site))
      finish(.failed)
    }
  }

  private func inTurn(_ step: @escaping () -> Void) {
    job?.perform { if self.isLive { step() } }
  }
}
