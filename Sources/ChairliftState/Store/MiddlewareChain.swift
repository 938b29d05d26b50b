import ChairliftSupport

/// Passes an action through a store's middleware, outermost first.
@MainActor
final class MiddlewareChain<State, Action> {
  private let handlers: [Middleware<State, Action>.Handler]
  private let handle: (Action) -> Void
  weak var store: Store<State, Action>?
  private var callCount: Int = 0
  /// The middleware call whose own code is running. Only its `next` may skip the queue.
  private var runningCall: Int?

  init(
    _ middleware: [Middleware<State, Action>], _ handle: @escaping (Action) -> Void
  ) {
    handlers = middleware.map { $0.makeHandler() }
    self.handle = handle
  }

  func dispatch(_ action: Action) {
    dispatch(action, from: 0)
  }

  private func dispatch(_ action: Action, from index: Int) {
    guard let store else { return }
    let caller = runningCall.take()
    defer { runningCall = caller }
    guard index < handlers.count else { return handle(action) }

    callCount += 1
    runningCall = callCount
    // A middleware that keeps `next` for later has put the action off.
    let token = store.runtime.token()
    let next: @MainActor (Action) -> Void = { [weak self, call = callCount] action in
      defer { token?.release() }
      guard let self else { return }
      if runningCall == call { return dispatch(action, from: index + 1) }
      Cause.resume(token) {
        self.store?.runtime.submit { self.dispatch(action, from: index + 1) }
      }
    }
    guard token != nil else { return handlers[index](store, action, next) }
    // Tasks that the middleware starts are this store's work, whoever sent the action.
    Cause.resume(store.runtime.token()) { handlers[index](store, action, next) }
  }
}
