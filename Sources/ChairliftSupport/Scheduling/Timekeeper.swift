/// A clock that a test advances. It lets the backlog clear before time moves.
package protocol ManualClock: Clock<Duration> {
  var backlog: Backlog { get }
}

/// Any clock, with its instants as time since this value was made.
///
/// Deadlines are fixed before a task starts, so a test clock can advance at once.
package struct Timekeeper: Sendable {
  /// The system's clocks trap on a deadline that is some centuries away. This one is as good.
  private static let longestRealWait: Duration = .seconds(100 * 365 * 24 * 60 * 60)

  package let clock: any Clock<Duration>
  /// Nil unless the clock is a test's.
  package let backlog: Backlog?
  package let now: @Sendable () -> Duration
  package let sleepUntil: @MainActor (Duration) async throws -> Void

  package init<Source: Clock<Duration>>(_ clock: Source) {
    let origin = clock.now
    let backlog = (clock as? any ManualClock)?.backlog
    let now: @Sendable () -> Duration = { origin.duration(to: clock.now) }
    (self.clock, self.backlog, self.now) = (clock, backlog, now)
    sleepUntil = { deadline in
      let deadline = backlog == nil ? min(deadline, now() + Self.longestRealWait) : deadline
      try await clock.sleep(until: origin.advanced(by: deadline), tolerance: nil)
    }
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

extension Duration {
  /// The most that a wait can be. A few of these can be added without overflow.
  package static let longestWait: Duration = .seconds(Int64.max)

  /// This duration as a wait, whatever it came from.
  package var asWait: Duration { min(max(self, .zero), .longestWait) }
}
