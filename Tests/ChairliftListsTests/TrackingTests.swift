import Chairlift
import ChairliftTesting
import Observation
import TestSupport
import Testing

@MainActor
struct TrackingTests {
  @Test func onlyRowsOnScreenAreBuilt() {
    var built: [Int] = []
    let list = HeadlessList(lines: 3) {
      ListSection(id: 0, items: 0..<1_000_000_000, itemID: \.self) { number in
        let _ = built.append(number)
        Element.text("\(number)")
      }
    }
    list.scroll(toSection: 0, item: 500_000_000)
    #expect(list.visibleText == ["500000000", "500000001", "500000002"])
    #expect(built == [0, 1, 2, 500_000_000, 500_000_001, 500_000_002])
  }

  @Test func theSameBufferIsNotDiffedYetItsRowsAreNeverStale() {
    struct Opaque { let id: Int }
    let items = (0..<10_000).map(Opaque.init)
    let unit = Box("kg")
    var idReads = 0
    let list = HeadlessList(lines: 2) {
      let unit = unit.value
      ListSection(id: 0, items: items) { (item: Opaque) -> Int in
        idReads += 1
        return item.id
      } row: {
        Element.text($0.id == 0 ? "none" : "\($0.id) \(unit)")
      }
    }
    _ = list.takeUpdates()
    unit.value = "lb"
    #expect(list.text == ["none", "1 lb"])
    #expect(list.takeUpdates().map(\.patched) == [[.row(path(0, 1))]])
    #expect(idReads < 10)
  }

  @Test func manyChangesInOneTurnMakeOneUpdateWithoutAFlush() async {
    let store = Store(0) { $0 += $1 }
    var builds: [Void] = []
    let list = HeadlessList {
      let _ = builds.append(())
      numbers([store.state])
    }
    for _ in 0..<100 { store.send(1) }
    #expect(list.visibleText == ["0"])
    await nextTurn()
    #expect(list.visibleText == ["100"])
    #expect(builds.count == 2)
  }

  @Test func readsInABodyAreTrackedWithoutRerunningTheSections() {
    struct Badge: Component {
      let count: Box<Int>
      var body: Element { .text("\(count.value) new") }
    }
    let count = Box(1)
    var builds: [Void] = []
    let list = HeadlessList {
      let _ = builds.append(())
      ListSection(id: 0) { Badge(count: count) }
    }
    for value in 2...3 {
      count.value = value
      #expect(list.text == ["\(value) new"])
    }
    #expect(builds.count == 1)
  }

  @Test func readsInCallbacksAreNotTracked() throws {
    let unrelated = Box(0)
    var builds: [Void] = []
    let list = HeadlessList {
      ListSection(id: 0, items: [0], itemID: \.self) { _ in
        let _ = builds.append(())
        Element.button("Read") { _ = unrelated.value }.onAppear { _ = unrelated.value }
      }
    }
    try list.tap("Read")
    unrelated.value = 1
    list.flush()
    #expect(builds.count == 1)
  }

  @Test func aTapRunsTheNewestClosure() throws {
    let value = Box(1)
    var tapped: [Int] = []
    let list = HeadlessList {
      let value = value.value
      ListSection(id: 0) { Element.button("Go") { tapped.append(value) } }
    }
    value.value = 2
    try list.tap("Go")
    #expect(tapped == [2])
  }

  @Test func scrollingAppliesAPendingUpdateBeforeBuildingRows() {
    let names = Box(Dictionary(uniqueKeysWithValues: (0..<50).map { ($0, "n\($0)") }))
    let list = HeadlessList(lines: 1) {
      ListSection(id: 0, items: names.value.keys.sorted(), itemID: \.self) {
        Element.text(names.value[$0] ?? "missing")
      }
    }
    names.value[10] = nil
    list.scroll(by: 10)
    #expect(list.visibleText == ["n11"])
  }

  @Test func aWriteFromABuilderIsReportedAndTheListEndsOnTheNewestState() async {
    let store = Store(0) { $0 += $1 }
    var text: [String] = []
    let line = #line + 2
    let reports = await reports {
      let list = HeadlessList {
        let count = store.state
        let _ = count < 3 ? store.send(1) : ()
        numbers([count])
      }
      text = list.visibleText
    }
    #expect(text == ["3"])
    #expect(reports.map(\.line) == [line])
    #expect(
      reports.first?.remedy
        == "Builders only read. Send actions from a button, `onAppear` or `onNearEnd`.")
  }

  @Test func aRowThatWritesWhatTheSectionsReadIsReportedToo() async {
    let count = Box(0)
    let reports = await reports {
      let list = HeadlessList {
        ListSection(id: 0, items: [count.value], itemID: \.self) { number in
          let _ = { if number == 0 { count.value = 1 } }()
          Element.text("\(number)")
        }
      }
      #expect(list.text == ["1"])
    }
    #expect(reports.count == 1)
  }

  @Test func aBuilderThatAlwaysWritesStopsAndStillHearsLaterChanges() async {
    let store = Store(0) { $0 += $1 }
    let reports = await reports {
      let list = HeadlessList {
        let count = store.state
        let _ = store.send(0)
        numbers([count])
      }
      await nextTurn()
      _ = list.takeUpdates()
      await nextTurn()
      #expect(list.takeUpdates().isEmpty)
      store.send(5)
      #expect(list.text == ["5"])
    }
    #expect(reports.count == 1)
  }

  @Test func aFieldReadShowsWhatTheItemsEqualityLeavesOut() {
    struct Post: Identifiable, Equatable {
      let id = 0
      var likes = 0
      static func == (left: Post, right: Post) -> Bool { true }
    }
    final class Photo: Equatable {
      var likes = 0
      static func == (left: Photo, right: Photo) -> Bool { left === right }
    }
    struct Feed { var (title, posts, photo) = ("", [Post()], Photo()) }
    let store = Store(Feed()) { (feed: inout Feed, _: Void) in
      feed.posts[0].likes += 1
      feed.photo.likes += 1
    }
    var titleBuilds: [String] = []
    let lists = [
      HeadlessList { ListSection(id: 0, items: store.posts) { Element.text("\($0.likes)") } },
      HeadlessList { numbers([store.photo.likes]) },
      HeadlessList { numbers([store.run(Thunk { $0.state.posts[0].likes })]) },
      HeadlessList { let _ = titleBuilds.append(store.title) },
    ]
    store.send(())
    #expect(lists.map(\.text) == [["1"], ["1"], ["1"], []])
    #expect(titleBuilds == [""])
  }

  @Test func allThatIsBuiltBetweenTwoUpdatesSeesOneStateOfAViewModel() async {
    let model = ViewModel(0)
    let list = HeadlessList(lines: 1) {
      ListSection(id: model.state, items: 0..<2, itemID: \.self) {
        Element.text("\($0): \(model.state)")
      }
    }
    model.setState { $0 = 1 }
    while model.state == 0 {}
    list.scroll(by: 1)
    #expect(list.visibleText == ["1: 0"])
    await model.settled()
    #expect(list.text.first?.hasSuffix(": 1") == true)
  }

  @Test func aRowMayMakeAStoreAndSendToItBeforeReadingIt() async {
    let tick = Box(0)
    let reports = await reports {
      let list = HeadlessList {
        ListSection(id: tick.value, items: [0], itemID: \.self) { _ in
          let store = Store(0) { $0 += $1 }
          let _ = store.send(1)
          Element.text("\(store.state)")
        }
      }
      tick.value += 1
      #expect(list.text == ["1"])
    }
    #expect(reports.isEmpty)
  }

  @Test func aBuilderThatSetsAnObservedValueIsReportedAndNotStale() async {
    let value = ObservedValue(0)
    let reports = await reports {
      let list = HeadlessList {
        numbers([value.state])
        let _ = value.set(1)
      }
      #expect(list.text == ["1"])
    }
    #expect(reports.count == 1)
  }

  @Test func aWriteFromAnotherThreadIsReportedOnce() async {
    final class Shared: Observable, Sendable {
      let registrar = ObservationRegistrar()
      let value = 0
    }
    let shared = Shared()
    let reports = await reports {
      let list = HeadlessList { let _ = shared.registrar.access(shared, keyPath: \.value) }
      for _ in 0..<2 {
        await Task.detached { shared.registrar.withMutation(of: shared, keyPath: \.value) {} }.value
        list.flush()
      }
    }
    #expect(
      reports.map(\.remedy) == [
        "Mark the `@Observable` class `@MainActor`, or keep that state in a `ViewModel`."
      ])
  }

  /// Observation keeps the key path of each registration, and so whatever its subscript holds.
  final class Registrations: Observable {
    final class Ticket: Hashable, Sendable {
      static func == (left: Ticket, right: Ticket) -> Bool { left === right }
      func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }
    struct Reference { weak var ticket: Ticket? }

    private let registrar = ObservationRegistrar()
    private var references: [Reference] = []
    var alive: Int { references.count { $0.ticket != nil } }

    subscript(ticket: Ticket) -> Int { 0 }

    func read() {
      let ticket = Ticket()
      references.append(Reference(ticket: ticket))
      registrar.access(self, keyPath: \.[ticket])
    }
  }

  @Test func registrationsStayBoundedAndEndWithTheList() {
    let registrations = Registrations()
    var list: HeadlessList? = HeadlessList(lines: 5) {
      ListSection(id: 0, items: 0..<5000, itemID: \.self) { number in
        let _ = registrations.read()
        Element.text("\(number)")
      }
    }
    for _ in 0..<600 { list?.scroll(by: 5) }
    #expect((5...300).contains(registrations.alive))
    list = nil
    #expect(registrations.alive == 0)
  }

  @Test func aListDoesNotOutliveItsOwnerOrKeepItsStore() throws {
    weak var released: Store<Int, Int>?
    do {
      let store = Store(0) { $0 += $1 }
      released = store
      let list = HeadlessList {
        ListOption.onNearEnd { store.send(0) }
        ListSection(id: 0) { Element.textField("F", text: "\(store.state)") { _ in store.send(1) } }
      }
      try list.type("a", into: "F")
      store.send(1)
    }
    #expect(released == nil)
  }

  @Test func aLiveCollectionThatChangesIsReportedAndDoesNotTrap() async {
    final class Live: RandomAccessCollection {
      var items = Array(0..<20)
      let startIndex = 0
      var endIndex: Int { items.count }
      subscript(index: Int) -> Int { items[index] }
    }
    let (live, version) = (Live(), Box(0))
    let reports = await reports {
      let host = StrictHost {
        let _ = version.value
        numbers(live)
      }
      live.items = [7]
      version.value = 1
      host.userScrolls(to: 14)
      #expect(host.texts == ["7"])
    }
    #expect(reports.count == 1)
  }
}
