import ChairliftSupport

/// A standalone observable value. A new subscriber gets the current one, and repeats are skipped.
@MainActor
public final class ObservedValue<State: Equatable>: StateHolder {
  private let cell: StateCell<State>
  private let turns = TurnQueue()

  /// Creates an observed value that starts as `state`.
  public init(_ state: State) {
    cell = StateCell(state)
    Census.count(self)
  }

  /// The current value. Reading it is tracked by Observation.
  public var state: State {
    cell.track()
    return cell.value
  }

  /// Replaces the value, and tells subscribers and observers.
  ///
  /// If a subscriber calls this, the change waits until every subscriber has seen the current
  /// value.
  ///
  /// - Parameters:
  ///   - state: The new value.
  ///   - evenIfEqual: Pass true to store and announce it even if it equals the current value.
  public func set(_ state: State, evenIfEqual: Bool = false) {
    turns.enqueue { [cell] in
      guard evenIfEqual || state != cell.value else { return }
      Build.current?.noteWrite(to: cell.id)
      cell.value = state
      cell.publish()
    }
  }

  /// Calls `receive` now, and then with each new value.
  public func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken {
    cell.subscribe(receive, turns: turns)
  }
}
