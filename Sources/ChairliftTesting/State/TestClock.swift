import ChairliftSupport

/// A clock that moves only when a test advances it.
public final class TestClock: Clock, ManualClock {
  /// A moment on a test clock.
  public struct Instant: InstantProtocol {
    /// The time since the clock was made.
    public let offset: Duration

    /// Returns the moment that is `duration` later, or the furthest one that the clock can hold.
    public func advanced(by duration: Duration) -> Instant {
      func bounded(_ time: Duration) -> Duration {
        min(max(time, .longestWait * -4), .longestWait * 4)
      }
      return Instant(offset: bounded(offset + bounded(duration)))
    }

    /// The time from this moment to another.
    public func duration(to other: Instant) -> Duration { other.offset - offset }
    /// Orders moments in time.
    public static func < (left: Instant, right: Instant) -> Bool { left.offset < right.offset }
  }

  private let current = Locked(Instant(offset: .zero))
  private let didFallAsleep = Condition()
  @MainActor private var sleepers = Sleepers()
  /// How many calls of `advance` have begun, and how many have ended.
  @MainActor private(set) var advances: (begun: Int, ended: Int) = (0, 0)
  /// What the stores and view models that use this clock have on its way to the main actor.
  package let backlog = Backlog()

  /// Creates a clock at zero.
  public init() {}

  /// The current moment.
  public var now: Instant { current.withLock { $0 } }

  /// The smallest step of the clock, which is zero.
  public var minimumResolution: Duration { .zero }

  /// Waits until the clock has been advanced to `deadline`.
  @MainActor
  public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    if deadline > now {
      let sleeper = sleepers.add(until: deadline)
      didFallAsleep.signal()
      await sleeper.alarm.wait { !sleeper.isAsleep }
      sleepers.remove(sleeper)
    }
    try Task.checkCancellation()
  }

  /// Waits until the clock has been advanced by `duration`.
  @MainActor
  public func sleep(for duration: Duration) async throws {
    try await sleep(until: now.advanced(by: duration))
  }

  /// Moves time forward, waking each sleeper in order and letting it run before the next.
  ///
  /// Work on the main actor is followed exactly, and so are the emitted values and queued writes of
  /// the stores and view models that were given this clock. If other code reaches the clock from
  /// another thread, call ``waitForSleepers(_:)`` first.
  @MainActor
  public func advance(by duration: Duration = .zero) async {
    advances.begun += 1
    defer { advances.ended += 1 }
    let end = now.advanced(by: duration)
    repeat { await backlog.runReadyTasks() } while wakeNext(until: end)
  }

  /// Waits until at least `count` tasks are asleep on this clock.
  @MainActor
  public func waitForSleepers(_ count: Int = 1) async {
    await didFallAsleep.wait { sleepers.count >= count }
  }

  @MainActor var hasSleepers: Bool { sleepers.count > 0 }

  /// How long each sleeper has left, in no order.
  @MainActor var waits: [Duration] { sleepers.deadlines.map(now.duration) }

  /// Moves time to the first sleeper that is due by `end`, and wakes it. If there is none, it moves
  /// time to `end` and returns false.
  @MainActor
  func wakeNext(until end: Instant) -> Bool {
    // Time stops short of the furthest moment, so that there is always a later one to sleep until.
    let end = min(end, Instant(offset: .longestWait))
    guard let next = sleepers.earliest, next.deadline <= end else {
      current.withLock { $0 = max($0, end) }
      return false
    }
    current.withLock { $0 = max($0, next.deadline) }
    sleepers.remove(next)
    next.alarm.signal()
    return true
  }
}
