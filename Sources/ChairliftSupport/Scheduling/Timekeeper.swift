/// A clock that a test advances. It lets the backlog clear before time moves.
package protocol ManualClock: Clock<Duration> {
  var backlog: Backlog { get }
}

/// Any clock, with its instants as time since this value was made.
///
/// Deadlines are fixed before a task starts, so a test clock can advance at once.
package struct Timekeeper: Sendable {
  package let clock: any Clock<Duration>
  /// Nil unless the clock is a test's.
  package let backlog: Backlog?
  package let now: @Sendable () -> Duration
  package let sleepUntil: @MainActor (Duration) async throws -> Void

  package init<Source: Clock<Duration>>(_ clock: Source) {
    if let manual = clock as? any ManualClock {
      self.init(clock, backlog: manual.backlog)
    } else {
      self.init(BoundedClock(base: clock), backlog: nil)
    }
  }

  private init<Source: Clock<Duration>>(_ clock: Source, backlog: Backlog?) {
    let origin = clock.now
    (self.clock, self.backlog) = (clock, backlog)
    now = { origin.duration(to: clock.now) }
    sleepUntil = { try await clock.sleep(until: origin.advanced(by: $0), tolerance: nil) }
  }

  package func deadline(after duration: Duration) -> Duration {
    now() + duration.asWait
  }

  @MainActor
  package func sleep(for duration: Duration) async throws {
    try await sleepUntil(deadline(after: duration))
  }

  /// Lets other work have the main actor, in the middle of work that takes no time on the clock.
  @MainActor
  package func yield() async {
    let entry = backlog?.enter(isFollowUp: true)
    await Task.yield()
    withExtendedLifetime(entry) {}
  }
}

/// The system's clocks trap on a deadline that is some centuries away. One century is as good.
private struct BoundedClock<Base: Clock<Duration>>: Clock {
  let base: Base

  var now: Base.Instant { base.now }
  var minimumResolution: Duration { base.minimumResolution }

  @MainActor
  func sleep(until deadline: Base.Instant, tolerance: Duration?) async throws {
    let limit = now.advanced(by: .seconds(100 * 365 * 24 * 60 * 60))
    try await base.sleep(until: min(max(deadline, now), limit), tolerance: tolerance)
  }
}

extension Duration {
  /// The most that a wait can be. A few of these can be added without overflow.
  package static let longestWait: Duration = .seconds(Int64.max)

  /// This duration as a wait, whatever it came from.
  package var asWait: Duration { min(max(self, .zero), .longestWait) }
}
