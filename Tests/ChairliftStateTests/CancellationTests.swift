import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct CancellationTests {
  let store = Store(Runner())
  let gate = Gate()

  /// Work that ignores cancellation.
  func load(_ result: String) -> Effect<String> {
    .run { send in
      await gate.wait()
      await send(result)
    }
  }

  func finish() async {
    gate.open()
    await store.settled()
    await TestClock().advance()
  }

  @Test func idsBelongToOneStore() async {
    let other = Store(Runner())
    store.send(load("x").cancellable(id: "load"))
    other.send(load("y").cancellable(id: "load"))
    store.send(.cancel(id: "load"))
    await finish()
    await other.settled()
    #expect(store.state == [])
    #expect(other.state == ["y"])
  }

  @Test func aReplacedEffectDeliversNothingThoughItIgnoresCancellation() async {
    store.send(.concat(load("old").cancellable(id: 1), .just("after old")))
    await gate.waitForArrivals()
    store.send(load("new").cancellable(id: 1))
    await finish()
    #expect(store.state == ["new"])
  }

  @Test func cancellationReachesTheEffectsTask() async {
    var wasCancelled: Bool?
    store.send(
      .run { _ in
        await gate.wait()
        wasCancelled = Task.isCancelled
      }.cancellable(id: 1))
    await gate.waitForArrivals()
    store.send(.cancel(id: 1))
    await finish()
    #expect(wasCancelled == true)
  }

  @Test func aReplacedEffectThatEndsLateLeavesTheNewClaim() async {
    store.send(.merge(load("old").cancellable(id: 1), load("rest").cancellable(id: 2)))
    store.send(load("new").cancellable(id: 1))
    store.send(.cancel(id: 2))
    store.send(.cancel(id: 1))
    await finish()
    #expect(store.state == [])
  }

  @Test func anIDIsClaimedBeforeItsPartStarts() async {
    store.send(load("in flight").cancellable(id: 1))
    store.send(.concat(load("first"), .just("second").cancellable(id: 1), .just("third")))
    store.send(.cancel(id: 1))
    await finish()
    #expect(store.state == ["first"])
  }

  @Test func outputThatIsAlreadyQueuedIsDropped() {
    let token = store.subscribe { [store] in if $0 == ["go"] { store.send(.cancel(id: 1)) } }
    let emitting = Effect<String>.callback { emitter in
      emitter.send("queued")
      return {}
    }
    store.send(.concat(.just("go"), emitting.cancellable(id: 1)))
    #expect(store.state == ["go"])
    token.cancel()
  }

  @Test func oneEffectDoesNotCancelItself() async {
    store.send(
      .concat(
        .cancel(id: 1), .merge(load("a").cancellable(id: 1), load("a").cancellable(id: 1))))
    await finish()
    store.send(
      .run { _ in throw TestError() }.catch { _ in .just("b").cancellable(id: 2) }.cancellable(
        id: 2))
    await finish()
    #expect(store.state == ["a", "a", "b"])
  }

  @Test func anEffectCanTimeOutItsOwnPart() async {
    store.send(.merge(load("late").cancellable(id: 1), .concat(.just("timeout"), .cancel(id: 1))))
    await finish()
    #expect(store.state == ["timeout"])
  }

  @Test(arguments: [true, false]) func finallyCannotClobberTheReplacement(isInside: Bool) async {
    func request(_ name: String) -> Effect<String> {
      let work = Effect.concat(.just("spin"), load(name))
      return isInside
        ? work.finally("stop").cancellable(id: 1) : work.cancellable(id: 1).finally("stop")
    }
    store.send(request("old"))
    store.send(request("new"))
    #expect(store.state == ["spin", "stop", "spin"])
    await finish()
    store.send(request("third"))
    store.send(.cancel(id: 1))
    await finish()
    #expect(store.state.dropFirst(3) == ["new", "stop", "spin", "stop"])
  }

  @Test func aCallbackIsTornDownBeforeItsReplacementStarts() {
    var trace: [String] = []
    for name in ["a", "b"] {
      store.send(
        .callback { _ in
          trace.append("start \(name)")
          return { trace.append("stop \(name)") }
        }.cancellable(id: 1))
    }
    #expect(trace == ["start a", "stop a", "start b"])
  }
}
