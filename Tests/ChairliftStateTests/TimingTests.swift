import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct TimingTests {
  let clock = TestClock()
  let store: StoreOf<Runner>
  /// a, b and c at 0, 1 and 2 seconds, and d at 10.
  let burst = Effect<String>.concat(
    .just("a"), .sleep(for: .seconds(1)), .just("b"), .sleep(for: .seconds(1)), .just("c"),
    .sleep(for: .seconds(8)), .just("d"))

  init() {
    store = Store(Runner(), clock: clock)
  }

  func stamped(_ effect: Effect<String>) -> Effect<String> {
    effect.map { "\($0)@\(clock.now.offset.components.seconds)" }
  }

  func timeline(of effect: Effect<String>) async -> [String] {
    store.send(stamped(.concat(effect, .just("end"))))
    await clock.advance(by: .seconds(60))
    return store.state
  }

  @Test func delayShiftsEveryOutput() async {
    #expect(
      await timeline(of: burst.delay(for: .seconds(3))) == ["a@3", "b@4", "c@5", "d@13", "end@13"])
  }

  @Test func debounceKeepsTheLastOfABurst() async {
    #expect(
      await timeline(of: burst.debounceOutputs(for: .seconds(3))) == ["c@5", "d@13", "end@13"])
  }

  @Test func throttleKeepsTheFirstAndTheLatest() async {
    #expect(
      await timeline(of: burst.throttleOutputs(for: .seconds(3))) == [
        "a@0", "c@3", "d@10", "end@10",
      ])
  }

  @Test func cancellingDropsWhatIsHeld() async {
    store.send(.concat(burst.delay(for: .seconds(3)).cancellable(id: 1), .just("never")))
    await clock.advance(by: .seconds(3))
    store.send(.cancel(id: 1))
    await clock.advance(by: .seconds(60))
    #expect(store.state == ["a"])
    #expect(store.runningEffects.isEmpty)
  }

  @Test func debounceAndThrottleByIDSpanActions() async {
    for name in ["a", "b", "c"] {
      store.send(stamped(.just("debounced " + name)).debounce(id: 1, for: .seconds(3)))
      store.send(stamped(.just("throttled " + name)).throttle(id: 2, for: .seconds(3)))
      await clock.advance(by: .seconds(1))
    }
    await clock.advance(by: .seconds(60))
    #expect(store.state == ["throttled a@0", "throttled c@3", "debounced c@5"])
  }

  @Test func anErrorDoesNotOvertakeWhatIsHeld() async {
    let failing = Effect<String>.concat(.just("value"), .run { _ in throw TestError() })
    #expect(
      await timeline(of: failing.delay(for: .seconds(3)).catch { _ in .just("error") }) == [
        "value@0", "error@0", "end@0",
      ])
  }
}
