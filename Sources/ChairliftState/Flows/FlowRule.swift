/// One entry in a flow store's logic: a ``Flow``, or a hook that applies to every flow.
@MainActor
public struct FlowRule<State> {
  let install: (FlowRouter<State>) -> Void

  /// Creates a hook that runs before each action's flow.
  ///
  /// - Parameter hook: Returns the action to let it through, another to replace it, or nil to drop
  ///   it.
  public static func beforeEach(
    _ hook: @escaping (State, any FlowAction) -> (any FlowAction)?
  ) -> FlowRule {
    FlowRule { $0.beforeHooks.append(hook) }
  }

  /// Creates a hook that runs when each flow ends, even in an error, unless it was cancelled.
  public static func afterEach(_ hook: @escaping (inout State, any FlowAction) -> Void) -> FlowRule
  {
    FlowRule { $0.afterHooks.append(hook) }
  }

  /// Creates a hook that handles the errors of flows that have no `catch` of their own.
  public static func onError(
    _ handle: @escaping (inout State, any Error, any FlowAction) -> Void
  ) -> FlowRule {
    FlowRule { $0.errorHooks.append(handle) }
  }
}

extension ArrayBuilder {
  /// Accepts a flow.
  @MainActor
  public static func buildExpression<State, Action>(_ flow: Flow<State, Action>) -> [Part]
  where Part == FlowRule<State> {
    [FlowRule { $0.add(flow) }]
  }
}
