/// Gives a result builder that collects an array its `if`, `switch` and `for`.
public protocol ArrayBuilder {
  /// What the builder collects.
  associatedtype Part
}

extension ArrayBuilder {
  /// Joins statements.
  public static func buildBlock(_ parts: [Part]...) -> [Part] { parts.flatMap { $0 } }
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
