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
    stamps.values = stamps.values.suffix(Self.historyLimit - 1) + [Stamp()]
  }
}

extension Pulse where Value == Void {
  /// Records an event that has no value.
  @_disfavoredOverload
  public mutating func fire() {
    fire(())
  }
}

extension Pulse: Equatable {
  /// Pulses are equal when they have fired as often, and with equal values if those can be compared.
  public static func == (left: Pulse, right: Pulse) -> Bool {
    left.count == right.count && (left.recent as? any Equatable)?.isEqual(to: right.recent) != false
  }
}

extension Pulse: Sendable where Value: Sendable {}

/// One firing. Copies of a state share it, so it is heard once however the state is reset or restored.
private final class Stamp: Sendable {
  private static let last = Atomic(0)

  /// When it fired, counted across the process.
  let order: Int = last.add(1, ordering: .relaxed).newValue
  @MainActor var hearers: Set<Int> = []
}

/// No part of a pulse's value, so that a test's list of differences leaves them out.
private struct Stamps: Equatable {
  var values: [Stamp] = []

  static func == (left: Stamps, right: Stamps) -> Bool { true }
}

extension StateHolder {
  /// Calls `receive` for each event that a pulse fires from now on.
  ///
  /// If `select` later returns a different pulse, `receive` gets the events which that one has
  /// fired since the subscription began.
  ///
  /// - Parameters:
  ///   - select: Picks the pulse from the state. A key path will do.
  ///   - receive: Gets each event's value, for as long as you keep the returned token.
  public func subscribe<Value>(
    toPulse select: @escaping (State) -> Pulse<Value>, _ receive: @escaping (Value) -> Void
  ) -> SubscriptionToken {
    let start = Stamp().order
    return subscribe { state in
      let pulse = select(state)
      for (value, stamp) in zip(pulse.recent, pulse.stamps.values)
      where stamp.order > start && stamp.hearers.insert(start).inserted {
        receive(value)
      }
    }
  }
}
