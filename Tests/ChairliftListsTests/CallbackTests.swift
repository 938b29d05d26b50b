import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct CallbackTests {
  @Test func appearAndDisappearGoByIdentity() {
    let items = Box([1, 2, 3])
    var events: [String] = []
    let list = HeadlessList(lines: 2) {
      ListSection(id: 0, items: items.value, itemID: \.self) { number in
        Element.text("\(number)")
          .onAppear { events.append("+\(number)") }.onDisappear { events.append("-\(number)") }
      }
    }
    items.value = [2, 1] + Array(3..<1000)
    list.flush()
    #expect(events == ["+1", "+2"])
    list.scroll(by: 1)
    list.isOnScreen = false
    #expect(events.dropFirst(2) == ["-2", "+3", "-1", "-3"])
  }

  @Test func prefetchingStartsAScreenAheadAndIsCancelledOnlyForRowsThatNeverAppear() {
    var events: [String] = []
    let list = HeadlessList(lines: 2) {
      ListSection(id: 0, items: 0..<100, itemID: \.self) { number in
        Element.text("\(number)").onPrefetch {
          events.append("+\(number)")
        } cancel: {
          events.append("-\(number)")
        }
      }
    }
    list.scroll(by: 1)
    #expect(events == ["+2", "+3", "+4"])
    list.scroll(toSection: 0, item: 98)
    #expect(events.dropFirst(3) == ["-3", "-4", "+97", "+96"])
  }

  @Test func theScrollCallbackGivesThePositionWhenItChanges() {
    var positions: [ListPosition] = []
    let list = HeadlessList(lines: 2) {
      numbers(0..<3)
      ListOption.onScroll { positions.append($0) }
    }
    list.scroll(by: 1)
    list.scroll(by: 1)
    #expect(positions.map(\.visibleIDs) == [[0, 1], [1, 2]])
    #expect(positions.map { [$0.isAtTop, $0.isAtBottom] } == [[true, false], [false, true]])
    #expect(positions.last?.sectionID == AnyHashable("numbers"))
  }

  @Test func edgesFireOnceWhenTheyComeNear() {
    var events: [String] = []
    let list = HeadlessList(lines: 2) {
      numbers(0..<20).onNearEnd(within: 2) { events.append("section end") }
      numbers(0..<20, id: "more")
      ListOption.onNearStart(within: 1) { events.append("start") }
      ListOption.onNearEnd(within: 0) { events.append("end") }
    }
    for (section, item) in [(0, 1), (0, 15), (0, 16), (0, 17), (1, 17), (1, 18), (0, 0)] {
      list.scroll(toSection: section, item: item)
    }
    #expect(events == ["start", "section end", "end", "start"])
  }

  struct Feed: Reactor {
    struct Item: Identifiable { let id: Int }
    let pages: [[Int]]
    let initialState = Paging<Item, Int>(first: 0)

    func mutate(_ action: Void, state: Paging<Item, Int>) -> Effect<Paging<Item, Int>.Event> {
      state.loadMore { .init(pages[$0].map(Item.init), next: $0 + 1 < pages.count ? $0 + 1 : nil) }
    }

    func reduce(_ state: inout Paging<Item, Int>, _ event: Paging<Item, Int>.Event) {
      state.apply(event)
    }
  }

  @Test func nearEndFiresAgainAfterShortPagesAndPagesOfRepeats() async {
    let store = Store(Feed(pages: [[], [1], [1], [1], [2], Array(3..<50), [50]]))
    let list = HeadlessList(lines: 4) {
      ListSection(id: 0) {
        Rows(store.state.items) { Element.text("\($0.id)") }
        if store.state.isLoading { Element.spinner }
      }
      .onNearEnd { store.send(()) }
    }
    for _ in 0..<3 { await nextTurn() }
    #expect(store.state.items.count == 49)
    list.scroll(to: .bottom)
    await store.settled()
    #expect(store.state.isAtEnd)
  }

  @Test func nearEndFiresAgainAfterAReplyThatCameByCallback() {
    let isLoading = Box(false)
    var requests = 0
    let list = HeadlessList {
      numbers([1]).footer(isLoading.value ? "Loading" : "").onNearEnd {
        requests += 1
        isLoading.value = true
      }
    }
    #expect(requests == 1)
    isLoading.value = false
    list.flush()
    #expect(requests == 2)
  }

  @Test func aHandlerWithNothingToLoadDoesNotSpin() async {
    let store = Store(0) { $0 += $1 }
    let model = ViewModel(0)
    let lists =
      (0..<2).map { _ in HeadlessList { numbers([store.state * 0]).onNearEnd { store.send(1) } } }
      + [HeadlessList { numbers([model.state * 0]).onNearEnd { model.setState { $0 += 1 } } }]
    for _ in 0..<20 {
      await model.settled()
      await nextTurn()
    }
    // Two lists on one store set each other off, until each reaches its limit of eight.
    #expect((2...20).contains(store.state))
    #expect((2...8).contains(model.state))
    _ = lists
  }

  @Test func selectionSwipesAndMenusRunTheirOwnCommands() throws {
    var events: [String] = []
    func action(_ place: String) -> [RowAction] { [RowAction("Do") { events.append(place) }] }
    let list = HeadlessList {
      ListSection(id: 0) {
        TitleRow("Mail", subtitle: "Hello").onSelect { events.append("select") }.padding(8)
          .swipeActions(action("trailing")).swipeActions(action("leading"), edge: .leading)
          .contextMenu(action("menu"))
        Element.text("Locked").onSelect { events.append("no") }.contextMenu(action("no")).disabled()
      }
    }
    try list.select("Mail")
    try list.swipe("Hello", choosing: "Do")
    try list.swipe("Mail", edge: .leading, choosing: "Do")
    try list.openMenu(of: "Mail", choosing: "Do")
    #expect(throws: HeadlessList.LookupError.self) { try list.select("Locked") }
    #expect(throws: HeadlessList.LookupError.self) {
      try list.openMenu(of: "Locked", choosing: "Do")
    }
    #expect(events == ["select", "trailing", "leading", "menu"])
  }

  @Test func refreshShowsUntilItsWorkEndsAndRunsOnceAtATime() async throws {
    let (gate, items) = (Gate(), Box([1]))
    let list = HeadlessList {
      numbers(items.value)
      ListOption.onRefresh {
        await gate.wait()
        items.value.append(2)
      }
    }
    try list.beginRefresh()
    try list.beginRefresh()
    #expect(list.isRefreshing)
    gate.open()
    try await list.refresh()
    #expect(!list.isRefreshing)
    #expect(list.visibleText == ["1", "2"])
  }

  @Test func aFailedLookupShowsTheScreen() {
    let list = HeadlessList(lines: 2) {
      ListSection(id: 0) {
        Element.text("Retry")
        Element.button("Save") {}.disabled()
        Element.button("Retry") {}
      }
    }
    func problem(_ title: String) -> String? {
      #expect(throws: HeadlessList.LookupError.self) { try list.tap(title) }?.description
    }
    #expect(
      problem("Retry") == "No visible button is called \"Retry\". On screen:\n  | Retry\n  | [Save]"
    )
    #expect(problem("Save")?.hasPrefix("The button \"Save\" is disabled.") == true)
  }

  @Test func aCallbackThatKeepsFailingStopsAndLaterNewsTriesOnceMore() {
    let (isLoading, query) = (Box(false), Box(0))
    var requests = 0
    let list = HeadlessList {
      numbers([]).footer("\(isLoading.value) \(query.value)").onNearEnd {
        requests += 1
        isLoading.value = true
      }
    }
    func failEveryRequest() {
      for _ in 0..<50 where isLoading.value {
        isLoading.value = false
        list.flush()
      }
    }
    failEveryRequest()
    #expect(requests == 8)
    query.value = 1
    list.flush()
    failEveryRequest()
    #expect(requests == 9)
  }

  @Test func aTaskThatFindsNothingStopsAndLaterNewsTriesOnceMore() async {
    let query = Box(0)
    var requests = 0
    let list = HeadlessList {
      numbers([]).footer("\(query.value)").onNearEnd { Task { requests += 1 } }
    }
    for expected in [8, 9] {
      for _ in 0..<3 { await nextTurn() }
      #expect(requests == expected)
      query.value += 1
    }
    _ = list
  }
}
