import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct PagingTests {
  struct Item: Identifiable, Equatable { let id: Int }
  typealias Pages = Paging<Item, Int>

  @MainActor
  final class Server {
    var pages = [1: [1, 2], 2: [2, 3], 3: [4]]
    var requests: [Int] = []
    var gates: [Int: Gate] = [:]

    func fetch(_ page: Int) async throws -> Pages.Page {
      requests.append(page)
      await gates[page]?.wait()
      guard let ids = pages[page] else { throw TestError() }
      return Pages.Page(ids.map(Item.init), next: page < 3 ? page + 1 : nil)
    }
  }

  struct Feed: Reactor {
    enum Action { case more, refresh, retry, newQuery, cancel }
    let server: Server
    let initialState = Pages(first: 1)

    func mutate(_ action: Action, state: Pages) -> Effect<Pages.Event?> {
      switch action {
      case .more: state.loadMore(server.fetch).map { $0 }
      case .refresh: state.refresh(server.fetch).map { $0 }.cancellable(id: 1)
      case .retry: state.retry(server.fetch).map { $0 }
      case .newQuery: .just(nil)
      case .cancel: .cancel(id: 1)
      }
    }

    func reduce(_ state: inout Pages, _ event: Pages.Event?) {
      if let event { state.apply(event) } else { state = Pages(first: 1) }
    }
  }

  let server = Server()
  let store: StoreOf<Feed>
  var ids: [Int] { store.state.items.map(\.id) }

  init() async {
    store = Store(Feed(server: server))
    await send(.more)
  }

  func send(_ actions: Feed.Action...) async {
    for action in actions { store.send(action) }
    await store.settled()
  }

  func holdPageTwo() async -> Gate {
    let gate = Gate()
    server.gates[2] = gate
    store.send(.more)
    await gate.waitForArrivals()
    return gate
  }

  @Test func loadMoreTwiceMakesOneRequestDropsRepeatsAndStopsAtTheEnd() async {
    await send(.more, .more)
    #expect(server.requests == [1, 2])
    await send(.more)
    await send(.more)
    #expect(server.requests == [1, 2, 3])
    #expect(ids == [1, 2, 3, 4])
    #expect(store.state.isAtEnd)
  }

  @Test func aRefreshOvertakesAPage() async {
    let gate = await holdPageTwo()
    server.pages[1] = [9]
    store.send(.refresh)
    #expect(store.state.isRefreshing)
    #expect(ids == [1, 2])
    _ = await store.states.first { @Sendable in !$0.isLoading }
    gate.open()
    await send()
    #expect(ids == [9])
    await send(.more)
    #expect(ids == [9, 2, 3])
  }

  @Test func aNewQueryDiscardsTheOldReply() async {
    let gate = await holdPageTwo()
    server.pages[1] = [7]
    gate.open()
    await send(.newQuery, .more)
    #expect(ids == [7])
  }

  @Test func anErrorKeepsTheRowsAndWaitsForRetry() async {
    server.pages[2] = nil
    await send(.more)
    await send(.more)
    #expect(store.state.error is TestError)
    #expect(server.requests == [1, 2])
    server.pages[2] = [3]
    await send(.retry)
    #expect(store.state.error == nil)
    #expect(ids == [1, 2, 3])
  }

  @Test func retryRepeatsAFailedRefresh() async {
    server.pages[1] = nil
    await send(.refresh)
    #expect(ids == [1, 2])
    server.pages[1] = [5]
    await send(.retry)
    #expect(ids == [5])
  }

  @Test func aFailedRefreshLeavesPagingGoingAndStaysToBeRetried() async {
    server.pages[1] = nil
    await send(.refresh)
    #expect(store.state.error != nil && store.state.pageError == nil)
    await send(.more)
    #expect(ids == [1, 2, 3] && store.state.refreshError != nil)
    server.pages[1] = [5]
    await send(.retry)
    #expect(ids == [5] && store.state.refreshError == nil)
  }

  @Test func aFirstPageThatFailsIsAFailedPage() async {
    server.pages[1] = nil
    await send(.newQuery, .refresh)
    await send(.more)
    #expect(store.state.pageError != nil && store.state.refreshError == nil)
    #expect(server.requests == [1, 1])
  }

  @Test(arguments: [true, false]) func aPacerLosesNoEventOfARequest(debounces: Bool) async {
    let clock = TestClock()
    let store = Store(store.state, clock: clock) { $0.apply($1) }
    server.pages[1] = [7]
    let restart = store.state.restart(server.fetch)
    let paced =
      debounces
      ? restart.debounceOutputs(for: .seconds(1)) : restart.throttleOutputs(for: .seconds(1))
    store.run(Thunk { $0.run(paced) })
    await clock.advance(by: .seconds(5))
    #expect(store.state.items.map(\.id) == [7])
  }

  @Test func aCancelledRequestStopsLoading() async {
    await send(.refresh, .cancel)
    #expect(!store.state.isLoading)
    await send(.more)
    #expect(ids == [1, 2, 3])
  }

  @Test func anAsyncFieldStopsLoadingWhenCancelledButNotWhenReplaced() async {
    let store = Store(Runner())
    let load = Async.success(1).load(id: "n") { 2 }.map { "\($0)" }
    store.send(load)
    store.send(load)
    store.send(.cancel(id: "n"))
    #expect(store.state.map { $0.prefix(7) } == ["loading", "loading", "success"])
    #expect(store.state.last == "success(1)")
  }

  @Test func loadMoreTwiceOnAViewModelMakesOneRequest() async {
    let (model, gate) = (ViewModel(store.state), Gate())
    server.gates[2] = gate
    for _ in 0..<2 { model.run({ $0.loadMore(server.fetch) }, then: { $0.apply($1) }) }
    _ = await model.states.first { @Sendable in $0.isLoading }
    gate.open()
    await model.settled()
    #expect(server.requests == [1, 2])
    #expect(model.state.items.map(\.id) == [1, 2, 3])
  }

  @Test func anItemAddedByHandIsNotRepeatedAndARestartEmptiesAtOnce() async {
    var pages = store.state
    pages.items.append(Item(id: 3))
    let store = Store(pages) { $0.apply($1) }
    store.run(Thunk { [server] in $0.run($0.state.loadMore(server.fetch)) })
    await store.settled()
    #expect(store.state.items.map(\.id) == [1, 2, 3])
    store.run(Thunk { [server] in $0.run($0.state.restart(server.fetch)) })
    #expect(store.state.items.isEmpty && store.state.isLoading)
    await store.settled()
    #expect(store.state.items.map(\.id) == [1, 2])
  }
}
