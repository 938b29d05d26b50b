/// Collects the flows and hooks of a store.
@resultBuilder
public enum FlowBuilder<State> {
  /// Accepts a flow.
  @MainActor
  public static func buildExpression<Action>(_ flow: Flow<State, Action>) -> [FlowRule<State>] {
    [FlowRule { $0.add(flow) }]
  }

  /// Accepts a hook.
  public static func buildExpression(_ rule: FlowRule<State>) -> [FlowRule<State>] { [rule] }

  /// Accepts rules that were built elsewhere.
  public static func buildExpression(_ rules: [FlowRule<State>]) -> [FlowRule<State>] { rules }

  /// Joins statements.
  public static func buildBlock(_ parts: [FlowRule<State>]...) -> [FlowRule<State>] {
    buildArray(parts)
  }

  /// Supports `if`.
  public static func buildOptional(_ parts: [FlowRule<State>]?) -> [FlowRule<State>] { parts ?? [] }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first parts: [FlowRule<State>]) -> [FlowRule<State>] { parts }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second parts: [FlowRule<State>]) -> [FlowRule<State>] { parts }

  /// Supports `for`.
  public static func buildArray(_ parts: [[FlowRule<State>]]) -> [FlowRule<State>] {
    parts.flatMap { $0 }
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ parts: [FlowRule<State>]) -> [FlowRule<State>] {
    parts
  }
}
