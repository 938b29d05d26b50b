/// Invalidates the observers of one field only when that field changes.
@MainActor
final class FieldObservers<State> {
  private var signals: [PartialKeyPath<State>: ObserverSignal] = [:]
  /// A field is watched only while it has an observer. Watching for longer would keep its old
  /// value, and make every later mutation of an array copy it.
  private var watches: [PartialKeyPath<State>: SubscriptionToken] = [:]

  func track<Value: Equatable>(
    _ field: KeyPath<State, Value>, subscribe: (@escaping (State) -> Void) -> SubscriptionToken
  ) {
    let signal = signals[field] ?? ObserverSignal()
    signal.track()
    guard signal.isTracked, watches[field] == nil else { return }
    signals[field] = signal
    var seen: Value?
    watches[field] = subscribe { [weak self] state in
      let value = state[keyPath: field]
      let didChange = seen.map { $0 != value } ?? false
      seen = value
      if didChange { signal.fire() }
      if !signal.isTracked { self?.watches[field] = nil }
    }
  }
}
