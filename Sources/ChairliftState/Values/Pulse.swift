import Synchronization

/// A one-shot event kept in state, such as an alert.
///
/// The same value fired twice is two events. An event fired while nobody is subscribed is never
/// delivered, so subscribing again does not repeat an old alert.
public struct Pulse<Value> {
  /// Several events can fire between two notifications. Subscribers get this many of the latest.
  private static var historyLimit: Int { 32 }

  private var count: Int = 0
  fileprivate var recent: [Value] = []
  fileprivate var stamps = Stamps()

  /// Creates a pulse that has not fired.
  public init() {}

  /// The value of the latest event.
  public var latest: Value? { recent.last }

  /// Records an event.
  public mutating func fire(_ value: Value) {
    count += 1
    recent = recent.suffix(Self.historyLimit - 1) + [value]
    stamps.values =
      stamps.values.suffix(Self.historyLimit - 1) + [
        Stamps.last.add(1, ordering: .relaxed).newValue
      ]
  }
}

/// When each recent event fired, counted across the process, so that one is still new after its
/// state has been reset. They are no part of a pulse's value.
private struct Stamps: Equatable {
  static let last = Atomic<Int>(0)

  var values: [Int] = []

  static func == (left: Stamps, right: Stamps) -> Bool { true }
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
      let pulse = select(state)
      let since = seen ?? .max
      seen = max(seen ?? 0, pulse.stamps.values.last ?? 0)
      for (value, stamp) in zip(pulse.recent, pulse.stamps.values) where stamp > since {
        receive(value)
      }
    }
  }
}
