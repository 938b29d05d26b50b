/// Collects the subscriptions of ``StoreBindable/bind(_:)``.
@resultBuilder
public enum SubscriptionsBuilder {
  /// Accepts a subscription.
  public static func buildExpression(_ token: SubscriptionToken) -> [SubscriptionToken] { [token] }

  /// Accepts a statement, such as setting a button's action.
  public static func buildExpression(_ statement: Void) -> [SubscriptionToken] { [] }

  /// Joins statements.
  public static func buildBlock(_ parts: [SubscriptionToken]...) -> [SubscriptionToken] {
    buildArray(parts)
  }

  /// Supports `if`.
  public static func buildOptional(_ parts: [SubscriptionToken]?) -> [SubscriptionToken] {
    parts ?? []
  }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first parts: [SubscriptionToken]) -> [SubscriptionToken] { parts }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second parts: [SubscriptionToken]) -> [SubscriptionToken] { parts }

  /// Supports `for`.
  public static func buildArray(_ parts: [[SubscriptionToken]]) -> [SubscriptionToken] {
    parts.flatMap { $0 }
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ parts: [SubscriptionToken]) -> [SubscriptionToken] {
    parts
  }
}
