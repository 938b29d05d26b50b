import ChairliftSupport

/// Invalidates the observers of one field only when that field changes.
@MainActor
final class FieldObservers<State> {
  private var signals: [PartialKeyPath<State>: ChangeSignal] = [:]
  /// A field is watched from a read until its next change. Watching for longer would keep its old
  /// value, and make every later mutation of an array copy it.
  private var watches: [PartialKeyPath<State>: SubscriptionToken] = [:]

  func track<Value: Equatable>(
    _ field: KeyPath<State, Value>, subscribe: (@escaping (State) -> Void) -> SubscriptionToken
  ) {
    let signal = signals[field] ?? ChangeSignal()
    signal.track()
    guard watches[field] == nil else { return }
    signals[field] = signal
    var seen: Value?
    watches[field] = subscribe { [weak self] state in
      if seen == nil {
        seen = state[keyPath: field]
      } else if seen != state[keyPath: field] {
        self?.watches[field] = nil
        signal.fire()
      }
    }
  }
}
