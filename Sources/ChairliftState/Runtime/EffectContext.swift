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
  /// The nearest part above that holds an id.
  unowned var claim: Claim?
  /// Whether the part is known to start in the turn of its launch.
  var startsAtOnce: Bool = true
  /// Whether the part was made from the `finally` of an effect that is being cancelled.
  var isAfterCancellation: Bool = false

  /// The parts above that hold an id, nearest first.
  var claims: some Sequence<Claim> {
    sequence(state: claim) { next in
      defer { next = next?.context.claim }
      return next
    }
  }
}
