import ChairliftState
import ChairliftTesting
import Dispatch
import TestSupport
import Testing

@MainActor
struct ThunkTests {
  @Test func startsSynchronouslyReadsLiveStateAndReturns() {
    let store = adder()
    let result = store.run(
      Thunk { store in
        store.send(2)
        return "at \(store.state)"
      })
    #expect(result == "at 2")
  }

  @Test func aTaskIsAwaitedBySettledAndGivesItsResult() async {
    let store = adder()
    let task = store.run(
      Thunk { store in
        store.task {
          store.send(store.state)
          return store.state
        }
      })
    store.send(4)
    await store.settled()
    #expect(store.state == 8)
    #expect(await task.value == 8)
  }

  @Test func postsFromAnotherThreadArriveInOrder() async {
    let store = Store([Int]()) { $0.append($1) }
    store.run(
      Thunk { store in
        DispatchQueue.global().async { for number in 0..<500 { store.post(number) } }
      })
    _ = await store.states.first { @Sendable in $0.count == 500 }
    #expect(store.state == Array(0..<500))
  }

  @Test func isHarmlessOnceTheStoreIsGone() async {
    var store: Store<Int, Int>? = adder()
    weak let released = store
    store?.send(3)
    let (context, task) = store!.run(
      Thunk { store in (store, store.task { (try? await store.sleep(for: .seconds(999))) == nil }) }
    )
    store = nil
    #expect(released == nil)
    context.send(1)
    context.post(1)
    context.run(.just(1))
    #expect(await task.value)
    #expect(context.state == 3)
  }

  @Test func runsEffectsAndReportsUncaughtErrors() async {
    let store = adder()
    let reports = await reports {
      store.run(
        Thunk { store in
          store.run(.concat(.just(1), .run { await $0(2) }))
          store.task { throw TestError() }
        })
      await store.settled()
    }
    #expect(store.state == 3)
    #expect(reports.map { $0.error is TestError } == [true])
  }

  @Test func aFinallyWaitsForTheActionThatCancelsItAndChainsWithNoStack() {
    struct Chain: Reactor {
      let initialState: [Int] = []
      func mutate(_ link: Int, state: [Int]) -> Effect<Int> {
        .concat(.cancel(id: link), .just(link))
      }
      func reduce(_ state: inout [Int], _ link: Int) { state.append(link) }
    }
    let store = Store(Chain(), clock: TestClock())
    for link in 0..<3000 {
      store.run(Thunk { $0.run(.callback { _ in {} }.finally(link + 1).cancellable(id: link)) })
    }
    store.send(0)
    #expect(store.state == Array(0...3000))
  }

  @Test func closingLetsAReactorAnswerAFinallyWithWhatNeedsNoWaiting() {
    let store = Store(Runner(), clock: TestClock())
    let forever = Effect<String>.sleep(for: .seconds(9))
    for answer in [.concat(.just("a"), .just("b")), Effect.concat(.just("c").map { $0 }, forever)] {
      store.run(Thunk { $0.run(.sleep(for: .seconds(9)).finally(answer)) })
    }
    store.close()
    #expect(store.state == ["c", "a", "b"] && store.runningEffects.isEmpty)
  }

  @Test func outlivesTheScopedStoreThatRanIt() async {
    let store = adder()
    store.scope(state: { $0 }, action: { (step: Int) in step * 10 }).run(
      Thunk { store in _ = store.task { store.send(1) } })
    await store.settled()
    #expect(store.state == 10)
  }
}
