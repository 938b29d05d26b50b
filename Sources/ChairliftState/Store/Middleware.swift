/// Sees each action before the store's logic does, and can replace, drop or delay it.
///
/// The first middleware listed is outermost.
public struct Middleware<State, Action>: Sendable {
  /// Handles one action. Call `next` to pass it on: now, later, with another action, or never.
  ///
  /// Called at once, `next` returns after the action has been handled. Called later, it joins the
  /// store's queue and resumes at the following middleware.
  public typealias Handler =
    @MainActor (
      _ store: Store<State, Action>, _ action: Action,
      _ next: @escaping @MainActor (Action) -> Void
    ) -> Void

  /// Called once per store, so that one middleware value can serve many.
  let makeHandler: @MainActor () -> Handler

  /// Creates a middleware from its handler.
  public init(_ handle: @escaping Handler) {
    makeHandler = { handle }
  }

  private init(perStore makeHandler: @escaping @MainActor () -> Handler) {
    self.makeHandler = makeHandler
  }

  /// Creates a middleware that prints each action, and then what each mutation changed.
  ///
  /// It includes the mutations that effects make later. It compares states by reflection, which is
  /// slow, so use it only for debugging.
  ///
  /// - Parameter write: Receives each line of the log.
  public static func logger(
    _ write: @escaping @MainActor (String) -> Void = { print($0) }
  ) -> Middleware {
    Middleware(perStore: {
      var changes: SubscriptionToken?
      return { store, action, next in
        changes =
          changes
          ?? store.subscribeToChanges { old, new in
            let lines = differences(from: old, to: new)
            for line in lines.isEmpty ? ["(no change)"] : lines { write("  \(line)") }
          }
        write(summary(of: action))
        next(action)
      }
    })
  }
}
