import ChairliftDiagnostics
import ChairliftSupport

/// Logic that reads a store's state, sends it actions now or later, and returns a result.
public struct Thunk<State, Action, Result>: Sendable {
  fileprivate let body: @MainActor (ThunkContext<State, Action>) -> Result

  /// Creates a thunk. Start it with ``Store/run(_:)``.
  public init(_ body: @escaping @MainActor (_ store: ThunkContext<State, Action>) -> Result) {
    self.body = body
  }
}

extension Store {
  /// Starts a thunk synchronously, and returns its result.
  @discardableResult
  public func run<Result>(_ thunk: Thunk<State, Action, Result>) -> Result {
    thunk.body(ThunkContext(self))
  }
}

/// A thunk's view of its store. It does not keep the store alive, and is harmless without it.
@MainActor
public final class ThunkContext<State, Action> {
  private weak var runtime: EffectRuntime?
  private let deliver: (Action) -> Void
  /// Held for a callback that may yet send, which has no task to hold it.
  private let cause: Cause? = Cause.current
  private let read: () -> State
  private let time: Timekeeper
  private nonisolated let mailbox = Mailbox<@MainActor () -> Void> { $0() }

  fileprivate init(_ store: Store<State, Action>) {
    runtime = store.runtime
    deliver = store.weakSend
    read = store.source.read
    time = store.runtime.time
  }

  /// The live state, or the last one if the store is gone.
  public var state: State { read() }

  /// Sends an action, unless the store is gone.
  public func send(_ action: Action) {
    deliver(action)
  }

  /// Sends an action from any thread. Calls from one thread arrive in order.
  public nonisolated func post(_ action: Action) where Action: Sendable {
    mailbox.post { self.send(action) }
  }

  /// Runs an effect whose outputs are actions.
  public func run(_ effect: Effect<Action>) {
    guard let runtime else { return }
    runtime.turns.enqueue { runtime.launch(effect, output: self.send) }
  }

  /// Waits on the store's clock.
  public func sleep(for duration: Duration) async throws {
    try await time.sleepUntil(time.now() + duration)
  }

  /// Starts asynchronous work that `settled()` waits for and that is cancelled with the store.
  @discardableResult
  public func task<Value: Sendable>(
    fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async -> Value
  ) -> Task<Value, Never> {
    let job = runtime.map {
      Job(
        in: EffectContext(runtime: $0), site: CallSite(fileID, line), isAwaited: true,
        sink: Sink(output: {}))
    }
    let task = Task { [weak job] in
      defer { job?.finish() }
      return await work()
    }
    if let job { job.cancelTask = { task.cancel() } } else { task.cancel() }
    return task
  }

  /// Starts asynchronous work that may throw. An error goes to the diagnostics hook.
  @discardableResult
  @_disfavoredOverload
  public func task(
    fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async throws -> Void
  ) -> Task<Void, Never> {
    task(fileID: fileID, line: line) { () async -> Void in
      do {
        try await work()
      } catch {
        guard !Task.isCancelled, !(error is CancellationError) else { return }
        CallSite(fileID, line).report(
          "A thunk's task failed and nothing caught the error: \(error).",
          remedy: "Catch it inside the task, and send an action that says so.", error: error)
      }
    }
  }
}
