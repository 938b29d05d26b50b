import ChairliftSupport

/// A state, and everyone who must hear when it changes.
@MainActor
@usableFromInline
final class StateCell<State> {
  @usableFromInline var value: State
  @usableFromInline let subscribers = Subscribers<State>()
  /// How many more mutations are announced to Observation. Announcing costs more than the rest of
  /// `send`, and an observer reads again after each change, so it stops when nobody reads. It is
  /// more than one for the observer that mutates before its registration is installed.
  @usableFromInline @exclusivity(unchecked) var announcementsOwed: Int = 0
  private let signal = ChangeSignal()

  @usableFromInline
  init(_ value: State) {
    self.value = value
  }

  func track() {
    announcementsOwed = 16
    signal.track()
  }

  /// Tells observers and subscribers. Call it during a turn, after changing `value`.
  @inlinable
  func publish() {
    if announcementsOwed > 0 { announce() }
    if !subscribers.all.isEmpty { subscribers.notify(value) }
  }

  @usableFromInline
  func announce() {
    announcementsOwed -= 1
    signal.fire()
  }

  /// The first call is a turn too, so what the subscriber sends waits until it has returned.
  func subscribe(_ receive: @escaping (State) -> Void, turns: TurnQueue) -> SubscriptionToken {
    turns.runNow { subscribers.add(receive, current: value) }
  }
}
