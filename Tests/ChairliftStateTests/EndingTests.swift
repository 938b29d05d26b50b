import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

/// Endings come in the order of `do`, `defer` and `catch`.
@MainActor
struct EndingTests {
  enum Pace: CaseIterable {
    case delay, debounce, throttle

    @MainActor
    func apply(to effect: Effect<String>) -> Effect<String> {
      switch self {
      case .delay: effect.delay(for: .seconds(1))
      case .debounce: effect.debounceOutputs(for: .seconds(1))
      case .throttle: effect.throttleOutputs(for: .seconds(1))
      }
    }
  }

  let clock = TestClock()
  let store: StoreOf<Runner>
  let failing = Effect<String>.run { _ in throw TestError() }
  let forever = Effect<String>.sleep(for: .seconds(999))

  init() {
    store = Store(Runner(), clock: clock)
  }

  @Test func finallyComesBeforeTheRecoveryAroundIt() async {
    store.send(failing.finally("inner").catch { _ in .just("caught") }.finally("outer"))
    await store.settled()
    #expect(store.state == ["inner", "caught", "outer"])
  }

  @Test(arguments: Pace.allCases) func andSoItDoesThroughAPacer(pace: Pace) async {
    store.send(pace.apply(to: failing.finally("off")).catch { _ in .just("caught") })
    await clock.advance()
    #expect(store.state == ["off", "caught"])
  }

  @Test func aRetryMayUseTheIDOfTheAttemptThatFailed() async {
    let retry = Effect.just("ok").cancellable(id: 1)
    store.send(.concat(failing.cancellable(id: 1).catch { _ in retry }, retry, .just("done")))
    await store.settled()
    #expect(store.state == ["ok", "ok", "done"])
  }

  @Test func aRetryReplacesWhatIsLeftOfAMergeAndTheConcatGoesOn() async {
    let attempt = Effect.merge(failing, forever).finally("off").cancellable(id: 1)
    store.send(.concat(attempt.catch { _ in .just("retry").cancellable(id: 1) }, .just("done")))
    await clock.advance()
    #expect(store.state == ["off", "retry", "done"])
  }

  @Test func aFinishedPartHasReleasedItsID() async {
    store.send(.concat(.just("a").cancellable(id: 1), .sleep(for: .seconds(1)), .just("b")))
    store.send(.just("other").cancellable(id: 1))
    await clock.advance(by: .seconds(1))
    #expect(store.state == ["a", "other", "b"])
  }

  @Test(arguments: Pace.allCases, [true, false])
  func aPacerNeverLosesOrHoldsBackTheFinallyOfAReplacedEffect(pace: Pace, idIsInside: Bool) async {
    // The first is replaced while it runs, and the second once it has finished but is held.
    for work in [forever, .none, forever] {
      let download = Effect.concat(.just("on"), work).finally("off")
      store.send(
        idIsInside
          ? pace.apply(to: download.cancellable(id: 1))
          : pace.apply(to: download).cancellable(id: 1))
    }
    #expect(store.state.count { $0 == "off" } == 2)
    await clock.advance(by: .seconds(5))
    #expect(store.state.last == "on")
    store.send(.cancel(id: 1))
    #expect(store.state.last == "off" && store.runningEffects.isEmpty)
  }

  @Test func aDebounceDoesNotDropAFinallyForALaterOutput() async {
    store.send(.concat(.just("a").finally("off"), .just("b")).debounceOutputs(for: .seconds(1)))
    await clock.advance(by: .seconds(1))
    #expect(store.state == ["off", "b"])
  }

  @Test func cancellingOneBranchLeavesWhatAPacerHoldsOfAnother() async {
    let branches = Effect.merge(
      .concat(.just("a"), forever).cancellable(id: 1), .concat(.just("b"), forever))
    store.send(branches.delay(for: .seconds(1)))
    store.send(.cancel(id: 1))
    await clock.advance(by: .seconds(1))
    #expect(store.state == ["b"])
  }

  @Test func flatMapRunsSideBySideOrKeepsTheLatest() async {
    let letters = Effect.concat(.just("a"), .just("b"))
    func slow(_ letter: String) -> Effect<String> { .just(letter).delay(for: .seconds(1)) }
    store.send(.concat(letters.flatMap(slow), .just("all")))
    await clock.advance(by: .seconds(1))
    store.send(.concat(letters.flatMap { slow($0).cancellable(id: 1) }, .just("latest")))
    await clock.advance(by: .seconds(1))
    #expect(store.state == ["a", "b", "all", "b", "latest"])
  }

  @Test func cancellingAFlatMapDeliversItsFinallyAndEndsItsRecursion() {
    func poll() -> Effect<String> {
      forever.finally("tick").flatMap { .concat(.just($0), poll()) }
    }
    store.send(poll().cancellable(id: 1))
    store.send(.cancel(id: 1))
    #expect(store.state == ["tick"] && store.runningEffects.isEmpty)
  }

  @Test func oneStoresCancellationDoesNotHurryAnothersDebounce() {
    let other = Store(
      ReactorTests.Piped(actions: { $0.debounceOutputs(for: .seconds(1)) }), clock: clock)
    let token = store.subscribe { other.send($0.count) }
    store.send(forever.finally("off").cancellable(id: 1))
    store.send(.cancel(id: 1))
    #expect(store.state == ["off"] && other.state == 0)
    token.cancel()
  }

  @Test func closingDeliversAFinallyThroughAFlatMap() {
    store.send(forever.finally("off").flatMap { .concat(.just($0), .just("too"), forever) })
    store.close()
    #expect(store.state == ["off", "too"] && store.runningEffects.isEmpty)
  }

  @Test func outputsOfAnyTypeComeThroughWhole() {
    let store = Store([Int??]()) { $0.append($1) }
    let outputs: [Int??] = [nil, .some(nil), 1]
    store.run(Thunk { $0.run(.concat(outputs.map(Effect.just)).map { $0 }) })
    #expect(store.state == outputs)
  }
}
