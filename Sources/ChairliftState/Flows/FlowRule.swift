/// One line of a flow store's logic: a flow, or a hook that applies to all of them.
@MainActor
public struct FlowRule<State> {
  let install: (FlowRouter<State>) -> Void

  /// Runs before each action. Return the action, another to replace it, or nil to veto it.
  public static func beforeEach(
    _ hook: @escaping (State, any FlowAction) -> (any FlowAction)?
  ) -> FlowRule {
    FlowRule { $0.beforeHooks.append(hook) }
  }

  /// Runs when each flow's chain has ended, even in an error, unless it was cancelled.
  public static func afterEach(_ hook: @escaping (inout State, any FlowAction) -> Void) -> FlowRule
  {
    FlowRule { $0.afterHooks.append(hook) }
  }

  /// Handles the errors of flows that have no `catch` of their own.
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
