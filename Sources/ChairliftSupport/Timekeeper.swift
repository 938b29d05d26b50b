/// Any clock, with its instants as time since this value was made.
///
/// Deadlines are fixed before a task starts, so a test clock can advance at once.
package struct Timekeeper: Sendable {
  package let now: @Sendable () -> Duration
  package let sleepUntil: @MainActor (Duration) async throws -> Void

  package init<Source: Clock<Duration>>(_ clock: Source) {
    let origin = clock.now
    now = { origin.duration(to: clock.now) }
    sleepUntil = { try await clock.sleep(until: origin.advanced(by: $0), tolerance: nil) }
  }
}
