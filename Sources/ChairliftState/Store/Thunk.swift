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
    let context = ThunkContext(self)
    // Tasks that the thunk starts are this store's work.
    return Cause.resume(runtime.token()) { thunk.body(context) }
  }
}

/// What a thunk uses to read its store's state, send actions and start work.
///
/// It does not keep the store alive, and is safe to use after the store has been freed.
@MainActor
public final class ThunkContext<State, Action> {
  private weak var runtime: EffectRuntime?
  private let dispatch: (Action) -> Void
  private let link: ChildLink?
  /// The app may keep the context for a callback that is yet to send. The token is released early
  /// if long-lived or cancelled work may be what keeps the context.
  private let token: Cause.Token?
  private let read: () -> State
  private let time: Timekeeper
  private nonisolated let mailbox: Mailbox<@MainActor () -> Void>

  fileprivate init(_ store: Store<State, Action>) {
    runtime = store.runtime
    dispatch = store.weakDispatch
    link = store.link
    token = store.runtime.token()
    read = { [source = store.source] in
      source.track()
      return source.read()
    }
    time = store.runtime.time
    mailbox = Mailbox(for: store.runtime) { $0() }
  }

  /// The store's current state, or its last one if the store has been freed.
  public var state: State { read() }

  /// Sends an action, unless the store is gone.
  public func send(_ action: Action) {
    resume { runtime?.submit { [link, dispatch] in if link?.isOpen != false { dispatch(action) } } }
  }

  /// Sends an action from any thread. Calls from one thread arrive in order.
  public nonisolated func post(_ action: Action) where Action: Sendable {
    mailbox.post { self.send(action) }
  }

  /// Runs an effect whose outputs are actions.
  public func run(_ effect: Effect<Action>) {
    launch(effect) { [weak runtime, link, dispatch] action in
      guard let runtime else { return }
      let kind = runtime.deliveryKind
      let handle = {
        if link.map({ kind == .ordinary ? $0.isOpen : $0.isPresent }) != false { dispatch(action) }
      }
      // At once if it can be, so that the effect's later parts see the state that it leaves.
      if runtime.isDeliveringAlone { return handle() }
      runtime.enqueue { runtime.deliver(kind, from: nil, handle) }
    }
    if effect.plan.hasLongLivedPart { token?.release() }
  }

  /// Waits for `duration` on the store's clock, which a test can control.
  public func sleep(for duration: Duration) async throws {
    try await time.sleep(for: duration)
  }

  /// Starts asynchronous work that `settled()` waits for and that is cancelled with the store.
  @discardableResult
  public func task<Value: Sendable>(
    fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async -> Value
  ) -> Task<Value, Never> {
    let token = resume { runtime?.token() }
    let task = Cause.resume(token) { Task.supervised(work) }
    // If the store is closed or gone, the effect never starts, and the lease cancels the task.
    let lease = TaskLease(task)
    let waiting = Effect<Void>.activity(site: CallSite(fileID, line)) {
      [contextToken = self.token] activity, job in
      job.cancelWhenStopped(lease.take())
      job.teardown = {
        token?.release()
        if task.isCancelled { contextToken?.release() }
      }
      activity.run { _ = await task.value }
    }
    launch(waiting) {}
    return task
  }

  /// Starts asynchronous work that may throw, and that is cancelled with the store.
  ///
  /// The store's `settled()` waits for it. An error is reported through `Diagnostics`.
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

  private func launch<Output>(_ effect: Effect<Output>, output: @escaping (Output) -> Void) {
    guard let runtime else { return }
    let owned = link?.adopt(effect) ?? effect
    resume { runtime.submit { runtime.runEffectsTurn { runtime.launch(owned, output: output) } } }
  }

  /// A callback has no cause of its own, and goes on with the thunk's.
  private func resume<Result>(_ body: () -> Result) -> Result {
    Cause.resume(fallingBackOn: token, body)
  }
}

/// Cancels a task when it is freed, unless the task has been taken from it.
private final class TaskLease<Value: Sendable> {
  private let task: Task<Value, Never>
  private var isTaken: Bool = false

  init(_ task: Task<Value, Never>) {
    self.task = task
  }

  deinit {
    if !isTaken { task.cancel() }
  }

  func take() -> Task<Value, Never> {
    isTaken = true
    return task
  }
}
