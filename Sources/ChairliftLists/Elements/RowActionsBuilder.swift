/// Builds a list of ``RowAction`` commands, with `if`, `switch` and `for`.
@MainActor
@resultBuilder
public enum RowActionsBuilder {
  /// Accepts a command.
  public static func buildExpression(_ action: RowAction) -> [RowAction] { [action] }

  /// Accepts an array of commands.
  public static func buildExpression(_ actions: [RowAction]) -> [RowAction] { actions }

  /// Joins statements.
  public static func buildBlock(_ actions: [RowAction]...) -> [RowAction] { buildArray(actions) }

  /// Supports `if`.
  public static func buildOptional(_ actions: [RowAction]?) -> [RowAction] { actions ?? [] }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first actions: [RowAction]) -> [RowAction] { actions }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second actions: [RowAction]) -> [RowAction] { actions }

  /// Supports `for`.
  public static func buildArray(_ actions: [[RowAction]]) -> [RowAction] { Array(actions.joined()) }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ actions: [RowAction]) -> [RowAction] { actions }
}

extension RowActionsBuilder {
  /// Says that a command is no element.
  @available(*, unavailable, message: "write RowAction(_:action:) here")
  public static func buildExpression(_ row: some Component) -> [RowAction] { [] }
}
