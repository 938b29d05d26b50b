/// An output on its way up from the part that made it. Parts are not generic, so it hides its type.
@MainActor
struct Emission {
  enum Kind: Comparable {
    case ordinary
    /// The last word of an effect that ran to its end. A pacer may delay it, but never drops it.
    case cleanUp
    /// The last word of an effect that was cancelled. It is never delayed, and is no success.
    case cancellation
  }

  /// The kind of the output that is being applied to a state, for those who get only the state.
  @exclusivity(unchecked) private(set) static var currentKind: Kind = .ordinary

  private var storage: Any
  var kind: Kind

  init<Value>(_ value: Value, kind: Kind = .ordinary) {
    storage = value
    self.kind = kind
  }

  /// The cast holds, because a part is only ever put above effects of the type that it was made for.
  func value<Value>(as type: Value.Type = Value.self) -> Value {
    storage as! Value
  }

  static func applying(_ kind: Kind, _ apply: () -> Void) {
    let outer = currentKind
    currentKind = kind
    apply()
    currentKind = outer
  }
}
