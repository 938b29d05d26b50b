import ChairliftSupport

/// A clock that moves only when a test advances it.
public final class TestClock: Clock {
  /// A moment on a test clock.
  public struct Instant: InstantProtocol {
    /// The time since the clock was made.
    public let offset: Duration

    /// The moment `duration` later.
    public func advanced(by duration: Duration) -> Instant { Instant(offset: offset + duration) }
    /// The time from this moment to another.
    public func duration(to other: Instant) -> Duration { other.offset - offset }
    /// Orders moments in time.
    public static func < (left: Instant, right: Instant) -> Bool { left.offset < right.offset }
  }

  private let current = Locked<Instant>(Instant(offset: .zero))
  private let didChange = Condition()
  /// Each sleeper's deadline, in the order that they fell asleep.
  @MainActor private var sleepers: [(id: Int, deadline: Instant)] = []
  @MainActor private var lastID: Int = 0

  /// Creates a clock at zero.
  public init() {}

  /// The current moment.
  public var now: Instant { current.withLock { $0 } }

  /// The clock has no granularity.
  public var minimumResolution: Duration { .zero }

  /// Waits until the clock has been advanced to `deadline`.
  @MainActor
  public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    lastID += 1
    let id = lastID
    sleepers.append((id, deadline))
    didChange.signal()
    // Sleepers are woken by name, so that those with one deadline wake in a fixed order.
    let isDue = deadline <= now
    await didChange.wait { isDue || !sleepers.contains { $0.id == id } }
    sleepers.removeAll { $0.id == id }
    try Task.checkCancellation()
  }

  /// Waits until the clock has been advanced by `duration`.
  @MainActor
  public func sleep(for duration: Duration) async throws {
    try await sleep(until: now.advanced(by: duration))
  }

  /// Moves time forward, waking each sleeper in order and letting it run before the next.
  ///
  /// Work on the main actor is followed exactly. If code reaches the clock from another thread,
  /// call ``waitForSleepers(_:)`` first.
  @MainActor
  public func advance(by duration: Duration = .zero) async {
    let end = now.advanced(by: duration)
    await runReadyTasks()
    while let next = sleepers.min(by: { $0.deadline < $1.deadline }), next.deadline <= end {
      current.withLock { $0 = max($0, next.deadline) }
      sleepers.removeAll { $0.id == next.id }
      didChange.signal()
      await runReadyTasks()
    }
    current.withLock { $0 = max($0, end) }
  }

  /// Waits until at least `count` tasks are asleep on this clock.
  @MainActor
  public func waitForSleepers(_ count: Int = 1) async {
    await didChange.wait { sleepers.count >= count }
  }
}

/// Gives the tasks that can run now their turns, and those that they start theirs.
///
/// Swift cannot say when an actor is idle. The main actor runs its jobs in order, though, so each
/// yield lets every waiting job take one step; the detached hops do the same for the thread pool.
@MainActor
func runReadyTasks() async {
  for _ in 0..<4 {
    await Task.detached(priority: .low) {}.value
    for _ in 0..<12 { await Task.yield() }
  }
}
