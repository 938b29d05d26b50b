import ChairliftSupport

/// A state, and everyone who must hear when it changes.
@MainActor
@usableFromInline
final class StateCell<State> {
  @usableFromInline var value: State
  @usableFromInline let subscribers = Subscribers<State>()
  /// False once a mutation has found no observer, until the next read.
  @usableFromInline @exclusivity(unchecked) var mayBeTracked: Bool = false
  @usableFromInline @exclusivity(unchecked) var afterMutation: (() -> Void)?
  let id = SourceID()
  private let signal = ObserverSignal()

  @usableFromInline
  init(_ value: State) {
    self.value = value
  }

  func track() {
    Build.current?.noteRead(of: id)
    mayBeTracked = true
    signal.track()
  }

  /// Tells observers and subscribers. Call it during a turn, after changing `value`.
  @inlinable
  func publish() {
    if mayBeTracked { announce() }
    if !subscribers.all.isEmpty { subscribers.notify(value) }
    afterMutation?()
  }

  @usableFromInline
  func announce() {
    if signal.isTracked { signal.fire() } else { mayBeTracked = false }
  }

  /// The first call is a turn too, so what the subscriber sends waits until it has returned.
  func subscribe(_ receive: @escaping (State) -> Void, turns: TurnQueue) -> SubscriptionToken {
    turns.runNow { subscribers.add(receive, current: value) }
  }
}
