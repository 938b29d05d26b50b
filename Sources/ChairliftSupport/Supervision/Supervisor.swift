import Synchronization

/// Watches over the app code that an explorer runs. Outside an exploration there is none.
///
/// The library tells it what the app makes, and starts its tasks on the supervisor's executor. So
/// the explorer knows what should be freed, and when background work has ended.
package final class Supervisor: Sendable {
  /// Lent to one call or task. A task that the app starts there inherits it, and keeps it for longer.
  private final class Pass: Sendable {
    let supervisor: Supervisor
    let number: Int
    private let isOverdue = Atomic(false)

    init(_ supervisor: Supervisor) {
      self.supervisor = supervisor
      number = supervisor.passCount.add(1, ordering: .relaxed).newValue
    }

    deinit {
      guard isOverdue.load(ordering: .relaxed) else { return }
      supervisor.overduePasses.subtract(1, ordering: .relaxed)
    }

    func expire() {
      isOverdue.store(true, ordering: .relaxed)
      supervisor.overduePasses.add(1, ordering: .relaxed)
    }
  }

  private static let pass = TaskLocal<Pass?>(wrappedValue: nil)

  package let census = Census()
  package let executor: LockstepExecutor
  package let backlog: Backlog
  /// Stands in for the process's own signal, through which other tests would stir the app's navigator.
  package let routeWasMade = ChangeSignal()
  package let wakes = WakeQueue()
  private let passCount = Atomic(0)
  private let overduePasses = Atomic(0)

  /// Creates a supervisor that notes each step of background work in `backlog`.
  package init(backlog: Backlog) {
    (self.backlog, executor) = (backlog, LockstepExecutor(backlog: backlog))
  }

  /// The supervisor of the code that is running.
  package static var current: Supervisor? { pass.get()?.supervisor }

  /// Orders the code that is running by when the call or the task that led to it began. That is fixed,
  /// whereas the app's own tasks may overtake one another.
  package static var seniority: Int { pass.get()?.number ?? 0 }

  /// Whether a task that the app started by itself is alive. Swift gives those no executor of ours.
  package var hasUnsupervisedTasks: Bool { overduePasses.load(ordering: .relaxed) > 0 }

  package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    let pass = Pass(self)
    defer { pass.expire() }
    return try Self.pass.withValue(pass, operation: body)
  }

  @MainActor
  private func run<Result: Sendable>(_ body: @MainActor () async throws -> Result) async rethrows
    -> Result
  {
    let pass = Pass(self)
    defer { pass.expire() }
    return try await Self.pass.withValue(pass) {
      try await withTaskExecutorPreference(executor) { try await body() }
    }
  }

  @MainActor
  package func start<Value: Sendable>(_ work: @escaping @MainActor () async -> Value)
    -> Task<Value, Never>
  {
    backlog.noteProgress()
    return Self.pass.withValue(nil) { Task { await run(work) } }
  }
}

extension Task where Failure == Never {
  /// Starts a task on the main actor. Use it for any that suspends, so that an explorer can follow it.
  @MainActor
  @discardableResult
  package static func supervised(
    _ work: @escaping @MainActor () async -> Success
  ) -> Task {
    Supervisor.current?.start(work) ?? Task { await work() }
  }
}
