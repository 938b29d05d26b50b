/// Collects statements into an array, with `if`, `switch` and `for`.
///
/// It builds the flows of a store, and the subscriptions of ``StoreBindable/bind(_:)``.
@resultBuilder
public enum ArrayBuilder<Part> {
  /// Accepts one part.
  public static func buildExpression(_ part: Part) -> [Part] { [part] }

  /// Accepts parts that were built elsewhere.
  public static func buildExpression(_ parts: [Part]) -> [Part] { parts }

  /// Joins statements.
  public static func buildBlock(_ parts: [Part]...) -> [Part] { buildArray(parts) }

  /// Supports `if`.
  public static func buildOptional(_ parts: [Part]?) -> [Part] { parts ?? [] }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first parts: [Part]) -> [Part] { parts }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second parts: [Part]) -> [Part] { parts }

  /// Supports `for`.
  public static func buildArray(_ parts: [[Part]]) -> [Part] { parts.flatMap { $0 } }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ parts: [Part]) -> [Part] { parts }
}
