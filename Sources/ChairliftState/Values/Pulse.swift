/// A one-shot event kept in state, such as an alert.
///
/// The same value fired twice is two events. An event fired while nobody is subscribed is never
/// delivered, so subscribing again does not repeat an old alert.
public struct Pulse<Value> {
  /// Several events can fire between two notifications. Subscribers get this many of the latest.
  private static var historyLimit: Int { 32 }

  fileprivate var count: Int = 0
  fileprivate var recent: [Value] = []

  /// Creates a pulse that has not fired.
  public init() {}

  /// The value of the latest event.
  public var latest: Value? { recent.last }

  /// Records an event.
  public mutating func fire(_ value: Value) {
    count += 1
    recent = recent.suffix(Self.historyLimit - 1) + [value]
  }
}

extension Pulse: Equatable where Value: Equatable {}
extension Pulse: Sendable where Value: Sendable {}

extension StateHolder {
  /// Calls `receive` for each event that a pulse fires from now on.
  public func subscribe<Value>(
    toPulse select: @escaping (State) -> Pulse<Value>, _ receive: @escaping (Value) -> Void
  ) -> SubscriptionToken {
    var seen: Int?
    return subscribe { state in
      let pulse: Pulse<Value> = select(state)
      let unseen: Int = max(0, pulse.count - (seen ?? pulse.count))
      seen = pulse.count
      for value in pulse.recent.suffix(unseen) { receive(value) }
    }
  }
}
