/// Stands in for a server's latency, on a clock that tests can replace.
@MainActor
struct SampleNetwork {
  struct Failure: Error {}

  let clock: any Clock<Duration>

  func wait(_ duration: Duration) async throws {
    func sleep(on clock: some Clock<Duration>) async throws {
      try await clock.sleep(until: clock.now.advanced(by: duration), tolerance: nil)
    }
    try await sleep(on: clock)
  }
}
