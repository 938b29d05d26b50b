/// An output on its way up from the part that made it. Parts are not generic, so it hides its type.
@MainActor
struct Emission {
  enum Kind: Comparable {
    case ordinary
    /// Something that the state must hear, such as a `finally`. A pacer may delay it, but not drop it.
    case cleanUp
    /// The last word of an effect that was cancelled. It is never delayed, and is no success.
    case cancellation
  }

  typealias Transform = (Emission) -> Emission?

  var kind: Kind
  private var storage: Any
  /// What to deliver if this is cancelled in a pacer, and the transforms that it has yet to pass.
  private var substitute: (value: Any, transforms: [Transform])?

  init<Value>(_ value: Value, kind: Kind = .ordinary) {
    storage = value
    self.kind = kind
  }

  init<Value>(_ value: Value, ifCancelled substitute: Value?) {
    self.init(value)
    self.substitute = substitute.map { ($0, []) }
  }

  /// What is left to say of this once it has been cancelled, if anything.
  var cancelled: Emission? {
    guard kind != .ordinary else { return nil }
    var start = Emission((), kind: .cancellation)
    start.storage = substitute?.value ?? storage
    return (substitute?.transforms ?? []).reduce(start) { $0.flatMap($1) }
  }

  /// The cast holds, because a part is only ever put above effects of the type that it was made for.
  func value<Value>(as type: Value.Type = Value.self) -> Value {
    storage as! Value
  }

  func transformed(by transform: @escaping Transform) -> Emission? {
    transform(self).map { passingSubstitute(to: $0, through: transform) }
  }

  func passingSubstitute(to result: Emission, through transform: @escaping Transform) -> Emission {
    var result = result
    result.substitute = substitute.map { ($0.value, $0.transforms + [transform]) }
    return result
  }
}
