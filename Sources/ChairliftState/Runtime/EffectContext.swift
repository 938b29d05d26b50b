/// What a part of an effect inherits from the parts around it.
///
/// The references are unowned, as they lead to the part's own ancestors and to their owner.
@MainActor
struct EffectContext {
  /// Which of the work inside `settled()` waits for. Only that work holds up an edit.
  enum Awaited {
    case everything
    /// A reactor's transform: its sources never end, but a debounced action is pending work.
    case timers
    case nothing
  }

  unowned let runtime: EffectRuntime
  var scope: Scope
  var awaited: Awaited = .everything
  var launch = Launch()
  /// The nearest part above that does something with outputs.
  unowned var listener: Part?
  /// The nearest part above that handles errors.
  unowned var catcher: Catch?
  /// The nearest part above that holds an id or enters a scope.
  unowned var keyHolder: Part?
  unowned var pacer: Pacer?
  /// Whether the outputs are mutations or states that a reactor has already made.
  var carriesWrites: Bool = false
  /// Whether the part is known to start in the turn of its launch.
  var startsAtOnce: Bool = true
  /// Whether the part was made from the `finally` of an effect that is being cancelled.
  var isAfterCancellation: Bool = false

  /// The parts above that hold an id or enter a scope, nearest first.
  var keyHolders: some Sequence<Part> {
    sequence(state: keyHolder) { next in
      defer { next = next?.context.keyHolder }
      return next
    }
  }

  /// Makes a part that holds `key`, and changes this context into that of its child.
  mutating func claim(_ key: Scope.Key) -> Part {
    let part = Part(self)
    part.hold(key)
    keyHolder = part
    return part
  }
}
