import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct StoreTests {
  struct Page: Equatable, Changeable {
    var title = ""
    var numbers = [1, 2, 3]
  }

  func editor() -> Store<Page, (inout Page) -> Void> {
    Store(Page()) { page, edit in edit(&page) }
  }

  @Test func anIdleSendIsSynchronousAndNotifiesInOrder() {
    let store = adder()
    var seen: [String] = []
    let tokens = ["a", "b", "c"].map { name in store.subscribe { seen.append("\(name)\($0)") } }
    store.send(1)
    #expect(store.state == 1)
    #expect(seen == ["a0", "b0", "c0", "a1", "b1", "c1"])
    _ = tokens
  }

  @Test func theThreeSubscriptionsDiffer() {
    let store = adder()
    var (all, distinct, changes) = ([Int](), [Int](), [[Int]]())
    let tokens = [
      store.subscribe { all.append($0) }, store.subscribe(to: \.self) { distinct.append($0) },
      store.subscribeToChanges { changes.append([$0, $1]) },
    ]
    store.send(0)
    store.send(2)
    #expect(all == [0, 0, 2])
    #expect(distinct == [0, 2])
    #expect(changes == [[0, 0], [0, 2]])
    _ = tokens
  }

  @Test func aSelectedNilIsAValueLikeAnyOther() {
    let store = Store(Int?.none) { (state: inout Int?, new: Int?) in state = new }
    var (seen, changes) = ([Int?](), 0)
    let tokens = [
      store.subscribe(to: \.self) { seen.append($0) },
      store.subscribeToChanges { _, _ in changes += 1 },
    ]
    for value in [nil, 1, nil] { store.send(value) }
    #expect(seen == [nil, 1, nil])
    #expect(changes == 3)
    _ = tokens
  }

  @Test func aCancelledOrDroppedTokenStopsAtOnceEvenMidRound() {
    let store = adder()
    var seen: [Int] = []
    var (cancelled, dropped): (SubscriptionToken?, SubscriptionToken?)
    let first = store.subscribeToChanges { _, _ in
      cancelled?.cancel()
      dropped = nil
    }
    cancelled = store.subscribe { seen.append($0) }
    dropped = store.subscribe { seen.append($0) }
    store.send(1)
    #expect(seen == [0, 0])
    _ = (first, dropped)
  }

  @Test func aSubscriberThatEndsMidRoundIsFreedWithTheRound() {
    let store = Store(0) { (count: inout Int, _: Void) in count += 1 }
    var token: SubscriptionToken?
    weak var captured: Box<Int>?
    do {
      let box = Box(0)
      captured = box
      token = store.subscribe {
        token?.cancel()
        box.value = $0
      }
    }
    #expect(captured != nil)
    store.send(())
    #expect(captured == nil)
  }

  @Test func anActionFromASubscriberWaitsItsTurn() {
    let store = Store(0) { (state: inout Int, new: Int) in state = new }
    var (p, q) = ([Int](), [Int]())
    let tokens = [
      store.subscribe {
        if $0 == 1 { store.send(2) }
        p.append($0)
      },
      store.subscribe { q.append($0) },
    ]
    store.send(1)
    #expect(p == [0, 1, 2])
    #expect(q == [0, 1, 2])
    _ = tokens
  }

  @Test func anActionFromASubscribersFirstCallWaitsToo() {
    let store = adder()
    var seen: [Int] = []
    let token = store.subscribe {
      if $0 == 0 { store.send(1) }
      seen.append($0)
    }
    #expect(seen == [0, 1])
    token.cancel()
  }

  @Test func actionsFromReducersAndMiddlewareAreFirstInFirstOut() {
    weak var reentrant: Store<[String], String>?
    let echo = Middleware<[String], String> { store, action, next in
      if action == "first" { store.send("from middleware") }
      next(action)
    }
    let store = Store([String](), middleware: [echo]) { (state: inout [String], action: String) in
      if action == "first" { reentrant?.send("from reducer") }
      state.append(action)
    }
    reentrant = store
    store.send("first")
    #expect(store.state == ["first", "from middleware", "from reducer"])
  }

  @Test func aLongChainUsesNoStack() {
    let store = adder()
    let token = store.subscribe { if $0 < 200_000 { store.send(1) } }
    #expect(store.state == 200_000)
    token.cancel()
  }

  @Test func mutationCopiesNothing() {
    let store = editor()
    let token = store.subscribe(to: \.title) { _ in }
    store.send { $0.numbers[0] = 0 }
    let before = address(of: store.state.numbers)
    store.send { $0.numbers[1] = 9 }
    #expect(address(of: store.state.numbers) == before)
    token.cancel()
  }

  @Test func reducersCombineInOrder() {
    let inPlace = Store(
      1, reduce: combineReducers({ (n: inout Int, a: Int) in n += a }, { $0 *= $1 }))
    inPlace.send(3)
    #expect(inPlace.state == 12)

    func rename(_ page: Page, to title: String) -> Page { page.copy { $0.title = title } }
    func count(_ page: Page, _: String) -> Page { page.copy { $0.numbers = [$0.title.count] } }
    let returning = Store(Page(), reduce: combineReducers(rename, count))
    returning.send("four")
    #expect(returning.state == Page(title: "four", numbers: [4]))
  }

  @Test func observersHearAfterManyUnobservedMutations() async {
    let store = adder()
    for _ in 0..<3 {
      #expect(await invalidates({ store.state }, when: { store.send(1) }))
      for _ in 0..<100 { store.send(1) }
    }
  }

  @Test(arguments: [true, false]) func anObserverThatSendsWhileItReadsHearsTheNextChange(
    readsField: Bool
  ) async {
    let store = editor()
    let didHear = await invalidates {
      _ = readsField ? store.title : store.state.title
      for number in 0..<100 { store.send { $0.title = "\(number)" } }
      return ()
    } when: {
      store.send { $0.title = "last" }
    }
    #expect(didHear)
  }

  @Test func aFieldThatNobodyObservesIsNotKept() {
    let store = editor()
    store.send { $0.numbers[0] = 0 }
    let before = address(of: store.numbers)
    store.send { $0.numbers[1] = 9 }
    #expect(address(of: store.state.numbers) == before)
  }

  @Test func aFieldInvalidatesOnlyItsOwnObservers() async {
    let store = editor()
    #expect(await !invalidates({ store.title }, when: { store.send { $0.numbers = [] } }))
    #expect(await invalidates({ store.title }, when: { store.send { $0.title = "a" } }))
    #expect(await invalidates({ store.title }, when: { store.send { $0.title = "b" } }))
    #expect(store.title == "b")
  }

  @Test func aScopedStoreSharesItsParentsStateWithoutCopying() async {
    let store = editor()
    let child = store.scope(state: \.numbers) { (first: Int) in { $0.numbers[0] = first } }
    var seen: [Int] = []
    let token = child.subscribe { seen.append($0[0]) }
    child.send(7)
    let before = address(of: store.state.numbers)
    #expect(await invalidates({ child.state.count }, when: { child.send(8) }))
    #expect(address(of: store.state.numbers) == before)
    #expect(seen == [1, 7, 8])
    token.cancel()
  }

  @Test func severalKeyPathsFireWhenAnyDiffers() {
    let store = editor()
    var seen: [String] = []
    let token = store.subscribe(to: \.title, \.numbers.count, \.numbers.last) {
      seen.append("\($0) \($1) \($2 ?? 0)")
    }
    store.send { $0.numbers[0] = 5 }
    store.send { $0.numbers[2] = 5 }
    store.send { $0 = Page(title: "a", numbers: []) }
    store.send { _ in }
    #expect(seen == [" 3 3", " 3 5", "a 0 0"])
    token.cancel()
  }

  @Test func theStreamOfStatesSkipsNoneAndEndsWithTheStore() async {
    var store: Store<Int, Int>? = adder()
    let states = store!.states
    store?.send(1)
    store?.send(2)
    store = nil
    var seen: [Int] = []
    for await state in states { seen.append(state) }
    #expect(seen == [0, 1, 3])
  }

  @Test func aFinishedReadCannotTrapALaterSend() async {
    let store = Store([Page(), Page()]) { (pages: inout [Page], _: Void) in pages.removeLast() }
    #expect(store[1].title == "")
    #expect(
      await invalidates(
        { store.scope(state: { $0[1] }, action: {}).title }, when: { store.send(()) }))
  }
}
