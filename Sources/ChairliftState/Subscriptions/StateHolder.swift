import ChairliftSupport
import Observation

/// Something with a state that can be read, observed and subscribed to: a ``Store``, a
/// ``ViewModel`` or an ``ObservedValue``.
///
/// Subscribers run on the main actor, in order of subscription, and never see states out of order.
/// Only the library can make a ``SubscriptionToken``, so to conform a type of your own, forward to
/// one of the three built-in holders.
@MainActor
public protocol StateHolder<State>: AnyObject, Observable {
  /// The type of the state.
  associatedtype State

  /// The current state. Reading it is tracked by Observation.
  var state: State { get }

  /// Calls `receive` now, and then after every mutation.
  func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken
}

extension StateHolder {
  /// Calls `receive` now, and then whenever one value in the state changes.
  ///
  /// - Parameters:
  ///   - select: Picks the value from the state. A key path will do.
  ///   - receive: Gets the value, for as long as you keep the returned token.
  @inlinable
  public func subscribe<Value: Equatable>(
    to select: @escaping (State) -> Value, _ receive: @escaping (Value) -> Void
  ) -> SubscriptionToken {
    let filter = RepeatFilter<Value>()
    return subscribe { state in
      let value = select(state)
      if filter.passes(value) { receive(value) }
    }
  }

  /// Calls `receive` now, and then whenever any of several values in the state changes.
  ///
  /// - Parameters:
  ///   - first: The first value to watch.
  ///   - second: The second value to watch.
  ///   - others: Any further values to watch.
  ///   - receive: Gets all the values in that order, for as long as you keep the returned token.
  public func subscribe<First: Equatable, Second: Equatable, each Other: Equatable>(
    to first: KeyPath<State, First>, _ second: KeyPath<State, Second>,
    _ others: repeat KeyPath<State, each Other>,
    receive: @escaping (First, Second, repeat each Other) -> Void
  ) -> SubscriptionToken {
    var watchers = [Self.watcher(of: first), Self.watcher(of: second)]
    for other in repeat each others { watchers.append(Self.watcher(of: other)) }
    return subscribe { state in
      // Every watcher must see every state, so this cannot stop at the first that differs.
      var differs = false
      for watcher in watchers where watcher(state) { differs = true }
      guard differs else { return }
      receive(state[keyPath: first], state[keyPath: second], repeat state[keyPath: each others])
    }
  }

  /// Calls `receive` with the old and the new state after every mutation.
  ///
  /// Keeping the old state costs a copy of each array that a mutation changes.
  public func subscribeToChanges(
    _ receive: @escaping (_ old: State, _ new: State) -> Void
  ) -> SubscriptionToken {
    var last: State?
    return subscribe { state in
      let old = last
      last = state
      if let old { receive(old, state) }
    }
  }

  /// Waits until the state passes a test, or the task is cancelled. It suits pull to refresh.
  public func wait(until isMet: @escaping (State) -> Bool) async {
    let condition = Condition()
    var hasBeenMet = false
    let token = subscribe { state in
      hasBeenMet = hasBeenMet || isMet(state)
      if hasBeenMet { condition.signal() }
    }
    await condition.wait { hasBeenMet }
    token.cancel()
  }

  /// Returns a test of whether a value differs from the last time that the test ran.
  private static func watcher<Value: Equatable>(of path: KeyPath<State, Value>) -> (State) -> Bool {
    let filter = RepeatFilter<Value>()
    return { filter.passes($0[keyPath: path]) }
  }
}

extension StateHolder where State: Sendable {
  /// A stream of the current state and every later one. It ends when the holder is freed.
  ///
  /// States wait in a buffer until they are read, so that none is skipped. The buffer has no
  /// limit, and a state that waits in it makes the next mutation copy the arrays that it changes.
  public var states: AsyncStream<State> {
    AsyncStream { continuation in
      let token = subscribe { continuation.yield($0) }
      token.whenSourceGoes { continuation.finish() }
      continuation.onTermination = { _ in Task { @MainActor in token.cancel() } }
    }
  }
}
