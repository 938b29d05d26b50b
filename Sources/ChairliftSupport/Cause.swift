/// Follows what a piece of client code sets in motion.
///
/// Observation says that something changed, but not why, and it misses a write made while reads
/// are being tracked. A list needs both: to report a builder that writes, and to tell a rejected
/// edit from one that is still being worked on. A cause is a task-local value, so every task that
/// the code starts keeps it alive, whoever starts it.
package final class Cause: Sendable {
  /// What became of the code that ran under a cause.
  package struct Trace {
    /// Whether a store got an action, or something observed changed, before the code returned.
    package let didWrite: Bool
    /// Whether a store got an action. Stores carry the cause through all their later work.
    package let didSend: Bool
    /// Whether the code gave a view model a write, which lands later.
    package let didQueueWrite: Bool
    /// Whether the code left work going on when it returned.
    package let didStartWork: Bool
    fileprivate weak var cause: Cause?

    /// Whether that work is still going on.
    package var isOngoing: Bool { cause != nil }
  }

  private static let inherited = TaskLocal<Cause?>(wrappedValue: nil)
  /// Stores count their actions here, as a task-local lookup would double the cost of `send`.
  @MainActor @exclusivity(unchecked) private static var actionCount: Int = 0

  private let writes = Locked<(landed: Bool, queued: Bool)>((false, false))
  private let lifetime = Locked<AsyncStream<Never>.Continuation?>(nil)

  deinit {
    lifetime.withLock { $0 }?.finish()
  }

  /// Runs `body`. If it leaves work going on, `onEnd` is called some time after that has ended.
  @MainActor
  package static func trace(_ body: () -> Void, onEnd: (@MainActor () -> Void)? = nil) -> Trace {
    let countBefore = actionCount
    var cause = Cause()
    inherited.withValue(cause, operation: body)
    let writes = cause.writes.withLock { $0 }
    let isOngoing = !isKnownUniquelyReferenced(&cause)
    if isOngoing, let onEnd { cause.afterEnd(onEnd) }
    return Trace(
      didWrite: writes.landed || actionCount != countBefore, didSend: actionCount != countBefore,
      didQueueWrite: writes.queued,
      didStartWork: isOngoing, cause: isOngoing ? cause : nil)
  }

  /// The task starts now, as one started by `deinit` would not have a test's diagnostics handler.
  private func afterEnd(_ work: @escaping @MainActor () -> Void) {
    let end = AsyncStream { continuation in
      lifetime.withLock { $0 = continuation }
    }
    Self.detached {
      Task { @MainActor in
        for await _ in end {}
        work()
      }
    }
  }

  @MainActor
  package static func noteAction() {
    actionCount &+= 1
  }

  package static func noteWrite() {
    current?.writes.withLock { $0.landed = true }
  }

  /// Notes a write that lands later. Hold the result until it has.
  package static func noteQueuedWrite() -> Cause? {
    let cause = current
    cause?.writes.withLock { $0.queued = true }
    return cause
  }

  /// The cause of the running code, to carry across a queue to ``resume(_:_:)``.
  package static var current: Cause? { inherited.get() }

  package static func resume(_ cause: Cause?, _ body: () -> Void) {
    inherited.withValue(cause, operation: body)
  }

  /// Runs bookkeeping whose tasks are nobody's answer, and so must not keep a cause alive.
  package static func detached(_ body: () -> Void) {
    resume(nil, body)
  }
}
