import ChairliftSupport

/// A state, and everyone who must hear when it changes.
@MainActor
@usableFromInline
final class StateCell<State> {
  @usableFromInline var value: State
  @usableFromInline let subscribers = Subscribers<State>()
  @usableFromInline let signal = ObserverSignal()
  @usableFromInline @exclusivity(unchecked) var afterMutation: (() -> Void)?
  let id = SourceID()

  @usableFromInline
  init(_ value: State) {
    self.value = value
  }

  func track() {
    Build.current?.noteRead(of: id)
    signal.track()
  }

  /// Tells observers and subscribers. Call it during a turn, after changing `value`.
  @inlinable
  func publish() {
    if signal.isTracked { signal.fire() }
    if !subscribers.all.isEmpty { subscribers.notify(value) }
    afterMutation?()
  }

  /// The first call is a turn too, so what the subscriber sends waits until it has returned.
  func subscribe(_ receive: @escaping (State) -> Void, turns: TurnQueue) -> SubscriptionToken {
    turns.runNow { subscribers.add(receive, current: value) }
  }
}

extension StateCell: EffectOwner {
  var hasSubscribers: Bool { subscribers.hasAny }
  var currentState: Any { value }
}
