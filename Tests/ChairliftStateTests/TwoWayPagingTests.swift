import ChairliftState
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct TwoWayPagingTests {
  struct Item: Identifiable, Equatable {
    let id: Int
    var isLiked = false
  }

  /// A cursor is an id, and says which way it reads, so that the wrong one is caught.
  enum Cursor: Equatable {
    case from(Int)
    case before(Int)
  }

  typealias Pages = Paging<Item, Cursor>

  @MainActor
  final class Server {
    var ids = Array(stride(from: 0, to: 1000, by: 10))
    var isDown = false
    var gate: Gate?

    func forwards(_ cursor: Cursor) async throws -> Pages.Page {
      guard case .from(let id) = cursor else { throw HostFault("read forwards from \(cursor)") }
      return try await page(ids.filter { $0 >= id }.prefix(5))
    }

    func backwards(_ cursor: Cursor) async throws -> Pages.Page {
      guard case .before(let id) = cursor else { throw HostFault("read back from \(cursor)") }
      return try await page(ids.filter { $0 < id }.suffix(5))
    }

    private func page(_ found: ArraySlice<Int>) async throws -> Pages.Page {
      await gate?.wait()
      if isDown { throw TestError() }
      return Pages.Page(
        found.map { Item(id: $0) },
        previous: found.first.flatMap { $0 == ids.first ? nil : .before($0) },
        next: found.last.flatMap { $0 == ids.last ? nil : .from($0 + 1) })
    }
  }

  enum Action: CaseIterable { case more, earlier, reload, reloadLater, refresh, retry, like }

  struct Logic: Reactor {
    let server: Server
    let initialState = Pages(first: .from(500))

    func mutate(_ action: Action, state: Pages) -> Effect<Pages.Event?> {
      switch action {
      case .more: state.loadMore(server.forwards).map { $0 }
      case .earlier: state.loadPrevious(server.backwards).map { $0 }
      case .reload: state.reload(server.forwards, previous: server.backwards).map { $0 }
      case .reloadLater: state.reload(server.forwards).map { $0 }
      case .refresh: state.refresh(server.forwards).map { $0 }
      case .retry: state.retry(server.forwards, previous: server.backwards).map { $0 }
      case .like: .just(nil)
      }
    }

    func reduce(_ state: inout Pages, _ event: Pages.Event?) {
      if let event { state.apply(event) } else { state.items[0].isLiked = true }
    }
  }

  let server = Server()
  let store: StoreOf<Logic>
  var ids: [Int] { store.state.items.map(\.id) }

  init() async {
    store = Store(Logic(server: server))
    await send(.more)
  }

  func send(_ actions: Action...) async {
    for action in actions {
      store.send(action)
      await store.settled()
    }
  }

  func meanwhile(_ held: Action, _ others: Action...) async {
    let gate = Gate()
    server.gate = gate
    store.send(held)
    await gate.waitForArrivals()
    for action in others { store.send(action) }
    gate.open()
    await store.settled()
  }

  @Test func itReadsBackToTheStart() async {
    #expect(!store.state.isAtStart)
    for _ in 0..<11 { await send(.earlier) }
    #expect(ids == Array(server.ids.prefix(55)) && store.state.isAtStart)
  }

  @Test(arguments: [Action.more, .earlier]) func anEditSurvivesAReply(request: Action) async {
    await meanwhile(request, .like)
    #expect(store.state.items.filter(\.isLiked).map(\.id) == [500] && ids.count == 10)
  }

  @Test(arguments: [Action.refresh, .reload]) func aNearEdgeDoesNotCancelARefresh(request: Action)
    async
  {
    server.ids.insert(505, at: 51)
    await meanwhile(request, .more, .earlier)
    #expect(ids.prefix(2) == [500, 505])
  }

  @Test(arguments: [Action.reload, .reloadLater]) func aReloadAfterAnEarlierPageSkipsNone(
    request: Action
  ) async {
    await send(.earlier, .more, .like, request)
    #expect(ids == Array(server.ids[45..<60]) && store.state.error == nil)
    #expect(store.state.items[0].isLiked == (request == .reloadLater))
    await send(.earlier, .more)
    #expect(ids == Array(server.ids[40..<65]))
  }

  @Test func aReloadKeepsRowsThatNewOnesPushedPastTheLastPage() async {
    await send(.more)
    let before = ids
    // The second page now ends on a new item.
    server.ids = (server.ids + [501, 502, 503, 555]).sorted()
    await send(.reload)
    #expect(Set(ids).isSuperset(of: before))
  }

  @Test func reloadingAgainAndAgainDoesNotGrowTheList() async {
    await send(.more)
    for id in 501...505 {
      server.ids = (server.ids + [id]).sorted()
      await send(.reload)
      #expect(ids.count == 15 && ids.contains(590))
    }
  }

  @Test func eachEndHasItsOwnErrorAndAFailedReloadChangesNothing() async {
    server.isDown = true
    await send(.earlier)
    server.isDown = false
    await send(.earlier, .more)
    #expect(store.state.previousError != nil && store.state.pageError == nil && ids.count == 10)
    await send(.retry)
    server.isDown = true
    await send(.reload)
    #expect(store.state.refreshError != nil && ids == Array(server.ids[45..<60]))
  }

  /// The list is always one unbroken run of what the server had, and a reload loses no row.
  @Test(arguments: [Action.earlier, .more]) func itSaysWhichEndIsLoading(action: Action) async {
    store.send(action)
    #expect(store.state.isLoading && store.state.isLoadingPrevious == (action == .earlier))
    await store.settled()
    #expect(!store.state.isLoadingPrevious)
  }

  @Test(arguments: 0..<8) func aRandomWalkLeavesNoGap(seed: Int) async {
    var random = SeededRandom(seed: seed)
    for round in 0..<60 {
      let (action, before) = (Action.allCases[random.below(6)], ids)
      server.isDown = action != .reload && random.chance(20)
      if action == .reload {
        await send(.reload)
        let reached = ids
        server.ids.remove(at: random.below(server.ids.count))
        server.ids = Set(server.ids + [random.below(1000)]).sorted()
        await send(.reload)
        let kept = Set(before).intersection(reached).intersection(server.ids)
        // Up to a page at each end came along unasked, and may be pushed out.
        #expect(Set(ids).isSuperset(of: kept.sorted().dropFirst(5).dropLast(5)), "round \(round)")
      } else {
        await send(action)
      }
      #expect(server.ids.firstRange(of: ids) != nil, "round \(round): \(ids)")
      #expect(!(store.state.error is HostFault) && !store.state.isLoading)
    }
  }
}
