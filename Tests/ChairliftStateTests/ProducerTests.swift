import ChairliftState
import ChairliftSupport
import ChairliftTesting
import Foundation
import TestSupport
import Testing

/// Effects that deliver many values: they starve nobody, and tests wait for them.
@MainActor
struct ProducerTests {
  enum Flood: CaseIterable { case loop, callback, sequence, delay }

  /// A test clock that counts how often it is slept on.
  struct CountingClock: Clock {
    let base = TestClock()
    let sleeps = Locked(0)
    var now: TestClock.Instant { base.now }
    var minimumResolution: Duration { .zero }

    @MainActor
    func sleep(until deadline: TestClock.Instant, tolerance: Duration?) async throws {
      sleeps.withLock { $0 += 1 }
      try await base.sleep(until: deadline)
    }
  }

  let clock = TestClock()
  let store: StoreOf<DepthTests.Tally>

  init() {
    store = Store(DepthTests.Tally(), clock: clock)
  }

  func start(_ flood: Flood, count: Int) {
    var emitter: Effect<Int>.Emitter?
    let effect: Effect<Int> =
      switch flood {
      case .loop: .run { send in for _ in 0..<count { await send(1) } }
      case .delay: .merge(Array(repeating: .just(1), count: count)).delay(for: .seconds(1))
      case .sequence:
        .sequence(AsyncStream { stream in for _ in 0..<count { stream.yield(1) } })
      case .callback:
        .callback {
          emitter = $0
          return {}
        }
      }
    store.send(effect.cancellable(id: "flood"))
    for _ in 0..<count { emitter?.send(1) }
  }

  @Test(arguments: Flood.allCases) func aFloodLetsACancellationThrough(flood: Flood) async {
    let token = store.subscribe { [store] in
      if $0 == 1 { Task { store.send(.cancel(id: "flood")) } }
    }
    start(flood, count: 5000)
    await clock.advance(by: .seconds(1))
    await store.settled()
    #expect((1...200).contains(store.state))
    token.cancel()
  }

  @Test(arguments: [Flood.loop, .callback, .delay]) func theClockWaitsForAWholeFlood(flood: Flood)
    async
  {
    start(flood, count: 10_000)
    await clock.advance(by: .seconds(1))
    #expect(store.state == 10_000)
  }

  @Test(arguments: [true, false]) func aBufferKeepsTheNewestOrTheOldestAndTheEnding(
    keepsNewest: Bool
  ) async {
    let store = Store(Runner())
    var emitter: Effect<String>.Emitter?
    store.send(
      .callback(buffering: keepsNewest ? .bufferingNewest(2) : .bufferingOldest(2)) {
        emitter = $0
        return {}
      })
    for number in 0..<100 { emitter?.send("\(number)") }
    emitter?.finish()
    emitter?.send("late")
    await store.settled()
    #expect(store.state == (keepsNewest ? ["98", "99"] : ["0", "1"]))
  }

  @Test func settledWaitsForWhatALongLivedCallbackHasEmittedButNotForItsThread() async {
    let isStopped = Locked(false)
    var emitter: Effect<Int>.Emitter?
    let feed = Effect<Int>.callback(buffering: .bufferingNewest(1)) {
      emitter = $0
      return { isStopped.withLock { $0 = true } }
    }
    store.send(feed.longLived())
    let token = store.subscribe { if $0 == 1 { emitter?.send(10) } }
    emitter?.send(1)
    await store.settled()
    #expect(store.state == 11)

    Thread.detachNewThread { [emitter] in while !isStopped.withLock({ $0 }) { emitter?.send(1) } }
    await store.wait { $0 > 20 }
    await store.settled()
    await clock.advance(by: .seconds(1))
    store.close()
    #expect(isStopped.withLock { $0 })
    token.cancel()
  }

  @Test func theClockWaitsForAViewModelsQueuedWrites() async {
    let model = ViewModel(0, clock: clock)
    model.setState { _ in _ = DispatchSemaphore(value: 0).wait(timeout: .now() + 0.1) }
    model.run({ _ in .just(1).debounce(id: 0, for: .seconds(1)) }, then: { $0 += $1 })
    await clock.advance(by: .seconds(1))
    #expect(model.state == 1)
  }

  @Test(arguments: [true, false]) func whatWaitsInASequenceIsWaitedFor(bySettled: Bool) async {
    let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
    store.send(.sequence(stream).longLived())
    for _ in 0..<1000 { continuation.yield(1) }
    if bySettled { await store.settled() } else { await clock.advance() }
    #expect(store.state == 1000)
  }

  @Test func theClockFollowsAChainOfTasksAndOutlastsAnEndlessProducer() async {
    let steps = Array(repeating: Effect<Int>.run { _ in }, count: 1000)
    store.send(.concat(steps + [.sleep(for: .seconds(1)), .just(1)]))
    await clock.advance(by: .seconds(1))
    #expect(store.state == 1)

    let feed = Effect<Int>.callback { emitter in
      let producer = Task {
        while !Task.isCancelled {
          emitter.send(1)
          await Task.yield()
        }
      }
      return producer.cancel
    }
    store.send(feed.longLived())
    await clock.advance()
    store.close()
    #expect(store.state > 1)
  }

  @Test func aDebounceKeepsOneTimer() async {
    let clock = CountingClock()
    let store = Store(
      ReactorTests.Piped(actions: { $0.debounceOutputs(for: .seconds(9)) }), clock: clock)
    for step in 1...50 {
      store.send(step)
      await clock.base.advance(by: .milliseconds(10))
    }
    await clock.base.advance(by: .seconds(9))
    #expect(store.state == 50 && clock.sleeps.withLock { $0 } == 2)
  }

  @Test func manySleepersWakeInOrderWhicheverAreCancelled() async {
    var random = SeededRandom(seed: 1)
    let waits = (0..<300).map { _ in random.below(40) + 1 }
    let store = Store(Runner(), clock: clock)
    for (id, wait) in waits.enumerated() {
      store.send(.just("\(id)").debounce(id: id, for: .seconds(wait)))
    }
    await clock.waitForSleepers(300)
    for id in stride(from: 0, to: 300, by: 3) { store.send(.cancel(id: id)) }
    await clock.advance(by: .seconds(40))
    let expected = waits.indices.filter { $0 % 3 != 0 }.sorted { waits[$0] < waits[$1] }
    #expect(store.state == expected.map(String.init))
  }

  @Test(arguments: [true, false]) func noDurationTraps(isReal: Bool) async {
    let store = Store(DepthTests.Tally(), clock: isReal ? ContinuousClock() : clock)
    for wait in [Duration.seconds(Int.max), Duration(attoseconds: .max)] {
      let effects: [Effect<Int>] = [
        .concat(.sleep(for: wait), .just(1)), .just(1).delay(for: wait),
        .just(1).debounce(id: 1, for: wait), .just(0).throttle(id: 2, for: wait),
        .concat(.just(0), .just(1)).throttleOutputs(for: wait), .timer(every: wait, 1),
        .run { send in
          try await send.clock.sleep(for: wait.asWait)
          try await send.sleep(for: wait)
          await send(1)
        },
      ]
      store.send(.merge(effects))
    }
    await clock.advance(by: .seconds(1_000_000))
    #expect(store.state == 0)
    store.send(.just(5).debounce(id: 3, for: Duration(attoseconds: .min)))
    await store.wait { $0 == 5 }
    await clock.advance(by: Duration(attoseconds: .max))
    #expect((store.state == 5) == isReal)
  }

  @Test func aTimerTicksOnTheStoresClockAndIsLongLived() async {
    store.send(.timer(every: .seconds(2), 1).cancellable(id: 0))
    await store.settled()
    await clock.advance(by: .seconds(7))
    store.send(.cancel(id: 0))
    await clock.advance(by: .seconds(7))
    #expect(store.state == 3)
    let reports = await reports { store.send(.timer(every: .zero, 1)) }
    #expect(reports.map(\.remedy) == ["Give it an interval that is longer than zero."])
  }

  @Test func runHasTheStoresClock() async {
    store.send(.run { [clock] send in await send(send.clock as? TestClock === clock ? 1 : -1) })
    await store.settled()
    #expect(store.state == 1)
  }

  @Test func whatATransformStartsForAnActionIsAwaited() async {
    let gate = Gate()
    let store = Store(
      ReactorTests.Piped(actions: {
        $0.flatMap { step in
          .run { send in
            await gate.wait()
            await send(step)
          }
        }
      }))
    store.send(3)
    #expect(store.runningEffects.count == 1)
    gate.open()
    await store.settled()
    #expect(store.state == 3)
  }

  @Test func anEffectFollowsAnotherStoreUntilThatIsGone() async {
    let store = Store(Runner())
    var other: Store<Int, Int>? = adder()
    let model = ViewModel("a")
    store.send(.concat(.states(of: other!, { $0 / 10 }).map(String.init), .just("gone")))
    store.send(.states(of: model).cancellable(id: 0))
    for step in [1, 10] { other?.send(step) }
    #expect(store.state == ["0", "a", "1"])
    other = nil
    await store.wait { $0.last == "gone" }
    model.setState { $0 = "b" }
    await model.settled()
    store.send(.cancel(id: 0))
    model.setState { $0 = "c" }
    await model.settled()
    #expect(store.state.suffix(2) == ["gone", "b"])
  }
}
