import ChairliftState
import ChairliftTesting
import Dispatch
import TestSupport
import Testing

@MainActor
struct EffectTests {
  let store = Store(Runner())

  @Test func synchronousEffectsFinishBeforeSendReturns() {
    store.send(.concat(.just("a"), .none, .merge(.just("b"), .just("c").map { $0 + "!" })))
    store.send(.concat(.just("keep"), .just("drop")).filter { $0 == "keep" }.finally("end"))
    #expect(store.state == ["a", "b", "c!", "keep", "end"])
    #expect(store.runningEffects.isEmpty)
  }

  @Test func aLongConcatUsesNoStack() {
    store.send(.concat(Array(repeating: .just(""), count: 100_000)))
    #expect(store.state.count == 100_000)
  }

  @Test func concatWaitsAndMergeDoesNot() async {
    let gate = Gate()
    let slow = Effect<String>.run { send in
      await gate.wait()
      await send("slow")
    }
    store.send(.merge(.concat(slow, .just("after")), .just("beside")))
    #expect(store.state == ["beside"])
    gate.open()
    await store.settled()
    #expect(store.state == ["beside", "slow", "after"])
  }

  @Test func aSubscribersActionWaitsForAllOfTheCurrentOnesImmediateMutations() {
    let token = store.subscribe { [store] in if $0 == ["a"] { store.send(.just("reply")) } }
    store.send(.concat(.just("a"), .just("b")))
    #expect(store.state == ["a", "b", "reply"])
    token.cancel()
  }

  @Test func aRunningEffectReadsCurrentState() async {
    let reports = await reports {
      store.send(.run(reading: [String].self) { send, state in await send("saw \(state())") })
      store.send(.just("x"))
      store.send(.run(reading: Int.self) { send, _ in await send("never") })
      await store.settled()
    }
    #expect(store.state == ["x", #"saw ["x"]"#])
    #expect(reports.map(\.problem) == ["An effect reads Int, but its store holds Array<String>."])
  }

  @Test func deliversAnAsyncSequence() async {
    let (stream, continuation) = AsyncThrowingStream.makeStream(of: String.self)
    store.send(.sequence(stream).catch { _ in .just("caught") })
    continuation.yield("a")
    continuation.yield("b")
    continuation.finish(throwing: TestError())
    await store.settled()
    #expect(store.state == ["a", "b", "caught"])
  }

  @Test func aCallbackStartsAtOnceAndTearsDownOnce() async {
    var teardowns = 0
    store.send(
      .callback { emitter in
        emitter.send("now")
        DispatchQueue.global().async {
          for number in 0..<200 { emitter.send("\(number)") }
          emitter.finish()
          emitter.send("too late")
        }
        return { teardowns += 1 }
      })
    #expect(store.state.first == "now")
    await store.settled()
    #expect(store.state == ["now"] + (0..<200).map(String.init))
    #expect(teardowns == 1)
  }

  @Test func resultsFromOtherThreadsLoseNothing() async {
    let request = Effect<String>.callback { emitter in
      DispatchQueue.global().async {
        emitter.send("+1")
        emitter.finish()
      }
      return {}
    }
    let token = store.subscribe { _ in MainActor.assertIsolated() }
    store.send(.merge(request, request))
    store.send(.just("+1"))
    await store.settled()
    #expect(store.state.count == 3)
    token.cancel()
  }

  @Test func anUncaughtErrorIsReportedEndsTheConcatAndSparesTheStore() async {
    let line = #line + 2
    let reports = await reports {
      store.send(
        .concat(.just("a"), .run { _ in throw TestError() }, .just("never")).finally("end"))
      await store.settled()
      store.send(.just("alive"))
    }
    #expect(store.state == ["a", "end", "alive"])
    #expect(reports.map { $0.error is TestError } == [true])
    #expect(reports.first?.fileID == #fileID)
    #expect((line...line + 1).contains(reports.first?.line ?? 0))
    #expect(
      reports.first?.remedy == "Handle it inside the effect, or add `.catch` to turn it into state."
    )
  }

  @Test func aCaughtErrorLetsTheConcatGoOnAndCancellationIsNoError() async {
    let reports = await reports {
      store.send(
        .concat(.run { _ in throw TestError() }.catch { _ in .just("caught") }, .just("on")))
      await store.settled()
      store.send(
        .concat(.run { _ in throw CancellationError() }.catch { _ in .just("no") }, .just("no")))
      await store.settled()
    }
    #expect(store.state == ["caught", "on"])
    #expect(reports.isEmpty)
  }

  @Test func settledIgnoresLongLivedEffectsAndReturnsWhenCancelled() async {
    store.send(.sleep(for: .seconds(999)).longLived())
    await store.settled()
    store.send(.sleep(for: .seconds(999)))
    let waiting = Task { await store.settled() }
    await Task.yield()
    waiting.cancel()
    await waiting.value
    #expect(store.runningEffects.count == 1)
  }

  @Test func effectsEndWithTheirStoreAndDoNotKeepItAlive() async {
    let (started, stopped) = (Gate(), Gate())
    started.open()
    stopped.open()
    for round in 1...10 {
      var store: StoreOf<Runner>? = Store(Runner())
      weak let released = store
      store?.send(
        .merge(
          .run { _ in
            await started.wait()
            try? await Task.sleep(for: .seconds(999))
            await stopped.wait()
          }.cancellable(id: 1),
          .callback { _ in { Task { await stopped.wait() } } }))
      await started.waitForArrivals(round)
      store = nil
      #expect(released == nil)
    }
    await stopped.waitForArrivals(20)
  }

  @Test func aFinishedEffectLeavesNothingBehind() async {
    final class Witness: Hashable {
      static func == (left: Witness, right: Witness) -> Bool { left === right }
      func hash(into hasher: inout Hasher) {}
    }
    let clock = TestClock()
    let store = Store(Runner(), clock: clock)
    weak var released: Witness?
    do {
      let witness = Witness()
      released = witness
      store.send(
        .run { _ in _ = witness }.throttle(id: witness, for: .seconds(1)).delay(for: .seconds(1))
          .catch { _ in .just("\(witness)") }.cancellable(id: [witness]))
    }
    await clock.advance(by: .seconds(2))
    #expect(released == nil)
  }

  @Test func aStoreMayBeDroppedByItsOwnSubscriber() async {
    var store: StoreOf<Runner>? = Store(Runner())
    let dropped = Gate()
    let token = store?.subscribeToChanges { _, _ in
      store = nil
      dropped.open()
    }
    store?.send(.concat(.sleep(for: .zero), .just("a"), .sleep(for: .zero).cancellable(id: 1)))
    await dropped.wait()
    #expect(store == nil)
    token?.cancel()
  }
}
