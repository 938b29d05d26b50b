import Chairlift
import ChairliftTesting
import Foundation
import Observation
import TestSupport
import Testing

@MainActor
struct NavigatorTests {
  let notes = NotesApp()

  func app(
    routes: Box<Routes<Int>>, root: Screen = Screen("Root") {},
    @DestinationBuilder _ destination: @escaping (Int) -> RouteDestination
  ) -> HeadlessApp {
    HeadlessApp(
      Navigator(
        root: root, routes: { routes.value }, onClose: { routes.value.close($0) },
        destination: destination))
  }

  @Test(arguments: [true, false]) func goingBackIsHeardOnceAndIsForGood(hears: Bool) throws {
    let app = HeadlessApp(notes.navigator)
    notes.hearsReports = hears
    try app.list.select("Open 2")
    #expect(app.titles == ["Notes 0", "Note 2"])
    try app.back()
    #expect(
      app.titles == ["Notes 0"] && notes.reports == [[.note(2)]] && notes.events == ["closed 2"])
    #expect(throws: HeadlessList.LookupError.self) { try app.back() }
  }

  @Test func aRestoredDialogIsClosedUnseenAndUnanswered() throws {
    var stored = Routes([1])
    for route in [-1, 2, -2] { stored.present(route) }
    let routes = Box(try JSONDecoder().decode(Routes<Int>.self, from: JSONEncoder().encode(stored)))
    let app = app(routes: routes) { route in
      if route < 0 {
        Dialog("Ask") { RowAction("Cancel") { Issue.record() } }
      } else {
        Screen("\(route)") {}
      }
    }
    #expect(app.titles == ["Root", "1", "2"] && routes.value.map(\.route) == [1, 2])
    routes.value.present(-3)
    app.flush()
    #expect(app.dialog != nil)
  }

  @Test func anEntryThatAPersonClosedStaysClosedWhenAnOldStateComesBack() async throws {
    let reports = try await reports {
      let app = HeadlessApp(notes.navigator)
      try app.list.select("Open 2")
      let old = notes.store.state.routes
      try app.back()
      notes.go { $0 = old }
      app.flush()
      #expect(app.titles == ["Notes 0"])
    }
    #expect(reports.count == 1 && reports[0].problem.hasPrefix("The routes have taken back"))
  }

  @Test func aSheetTakesAlongWhatTheStateHasInsideIt() throws {
    notes.go {
      $0.present(.editor)
      $0.present(.discard)
      $0.push(.note(1))
    }
    let app = HeadlessApp(notes.navigator)
    try app.back(to: "Notes 0")
    notes.go { $0.present(.editor) }
    try app.beginBack()
    notes.go {
      $0.push(.note(2))
      $0.present(.note(3))
    }
    try app.finishBack()
    #expect(notes.reports == [[.editor, .discard, .note(1)], [.editor, .note(2)]])
    #expect(app.titles == ["Notes 0", "Note 3"])
  }

  @Test func quittingAsksAGuardInAnotherTabAndShowsThatTab() throws {
    notes.store.send { ($0.draft, $0.tab, $0.routes) = ("x", "About", [.editor]) }
    let app = HeadlessApp(notes.tabs)
    try app.back()
    #expect(app.titles == ["Notes 0", "Editor", "Discard?"])
  }

  @Test func aClosedScreenLosesItsKeyboardSaysGoodbyeAndIsFreedThoughATestHoldsItsList() throws {
    let routes = Box<Routes<Int>>([1])
    var heard: [String] = []
    weak var survivor: AnyObject?
    func screen() -> Screen {
      let store = Store(0) { (_: inout Int, event: String) in heard.append(event) }
      survivor = store
      let field = Element.textField("", text: "") { _ in }.focused(true) { _ in store.send("blur") }
      return Screen("", showing: field).owning(store).onClose { store.send("bye") }
    }
    let app = app(routes: routes) { _ in screen() }
    let list = app.list
    try app.back()
    #expect(heard == ["blur", "bye"] && survivor == nil && list.focusedField == nil)
  }

  @Test func whatTheStateClosesIsNotReported() throws {
    notes.go { $0.set([.note(1), .note(2)]) }
    let app = HeadlessApp(notes.navigator)
    try app.beginBack()
    notes.go { $0.set([.note(3)]) }
    app.flush()
    #expect(app.titles == ["Notes 0", "Note 1", "Note 2"])
    try app.finishBack()
    #expect(app.titles == ["Notes 0", "Note 3"] && notes.reports.isEmpty)
    #expect(notes.events == ["closed 2", "closed 1"])
  }

  @Test func anAbandonedSwipeIsNotHeard() throws {
    notes.go { $0.push(.note(1)) }
    let app = HeadlessApp(notes.navigator)
    try app.beginBack()
    try app.abandonBack()
    #expect(notes.reports.isEmpty && notes.events.isEmpty)
    notes.go { $0.push(.note(2)) }
    try app.back(to: "Notes 0")
    #expect(notes.reports == [[.note(1), .note(2)]] && notes.events == ["closed 2", "closed 1"])
  }

  @Test func aGuardAsksAndADialogIsReportedBeforeItsActionRuns() throws {
    let app = HeadlessApp(notes.navigator)
    try app.tap("Add")
    try app.list.type("x", into: "Draft")
    for _ in 0..<3 { try app.back() }
    #expect(app.titles == ["Notes 0", "Editor", "Discard?"])
    #expect(app.dialog?.choices.map(\.title) == ["Discard", "Cancel"])
    #expect(throws: HeadlessList.LookupError.self) { try app.list.focus("Draft") }
    try app.tap("Discard")
    #expect(notes.routes.isEmpty && notes.reports == [[.discard], [.discard]])
  }

  @Test func aDialogShowsOnlyOnTopAndItsOwnCancelRunsOnBack() throws {
    let (routes, cancels) = (Box(Routes<Int>()), Box(0))
    let app = app(routes: routes) {
      if $0 == 0 {
        Dialog("Ask") { RowAction("Cancel") { cancels.value += 1 } }
      } else {
        Screen("S") {}
      }
    }
    routes.value.present(0)
    routes.value.push(1)
    app.flush()
    #expect(app.titles == ["Root", "S"])
    try app.back()
    #expect(app.dialog?.choices.map(\.title) == ["Cancel"])
    try app.back()
    #expect(
      cancels.value == 1 && routes.value.isEmpty && Dialog("Note").choices.map(\.title) == ["OK"])
  }

  @Test func aCoveredScreenKeepsItsPlaceAndTextDoesNoWorkAndComesBackCurrent() async throws {
    let (routes, first, text) = (Box(Routes<Int>()), Box(0), Box(""))
    var builds = 0
    func rows() -> ListSection {
      builds += 1
      return numbers(first.value..<100)
    }
    let root = Screen("Root") {
      rows()
      ListOption.topBar { Element.textField("Find", text: text.value) { text.value = $0 } }
    }
    let app = app(routes: routes, root: root) { Screen("\($0)") {} }
    try app.list.type("ab", into: "Find")
    app.list.scroll(by: 50)
    routes.value.push(1)
    app.flush()
    (builds, first.value) = (0, 10)
    await nextTurn()
    app.flush()
    #expect(builds == 0)
    try app.back()
    #expect(app.list.visibleText.prefix(2) == ["> ab", "50"])
    app.list.scroll(to: .top)
    #expect(app.list.visibleText[1] == "10")
  }

  @Observable
  final class Model {
    var routes: Routes<Int> = [1]
  }

  @Test func anEntryReplacedByAnEqualOneIsSeenInAnyObservableState() async {
    let model = Model()
    var (opened, closed) = (0, 0)
    func screen() -> Screen {
      opened += 1
      return Screen("") {}.onClose { closed += 1 }
    }
    let app = HeadlessApp(
      Navigator(root: Screen("") {}, routes: { model.routes }, onClose: { _ in }) { _ in screen() })
    model.routes = [1]
    await nextTurn()
    #expect([opened, closed] == [2, 1] && app.titles.count == 2)

    let other = HeadlessApp(notes.navigator)
    for _ in 0..<2 {
      notes.go { $0 = [.note(1)] }
      other.flush()
    }
    #expect(notes.events == ["closed 1"])
  }

  struct Loader: Reactor {
    let initialState = 0
    func mutate(_ action: Int, state: Int) -> Effect<Int> {
      .concat(.sleep(for: .seconds(1)), .just(1))
    }
    func reduce(_ state: inout Int, _ more: Int) { state += more }
  }

  @Test func whatAScreenOwnsEndsWithItEvenIfSomethingElseKeepsIt() async throws {
    let (clock, routes, shared) = (TestClock(), Box<Routes<Int>>([1]), ObservedValue(0))
    let store = Store(Loader(), clock: clock)
    var heard: [Int] = []
    let reports = try await reports {
      let app = app(routes: routes) { _ in
        Screen("Sheet", showing: Element.text("a").onDisappear { store.send(0) })
          .owning(store, shared.subscribe { heard.append($0) })
      }
      store.send(0)
      shared.set(1)
      try app.beginBack()
      try app.finishBack()
      shared.set(2)
      await clock.advance(by: .seconds(2))
    }
    #expect(store.state == 0 && heard == [0, 1] && reports.isEmpty)
  }

  @Test func everyEntryClosesWhenItsHostGoesAndSoDoesAScreenWithNoNavigator() {
    notes.go { $0.set([.note(1), .note(2)]) }
    _ = HeadlessApp(notes.navigator)
    _ = HeadlessList(Screen("") {}.onClose { notes.events.append("alone") })
    #expect(notes.events == ["closed 2", "closed 1", "alone"])
  }

  @Test func eachTabKeepsItsRoutesAndARetapGoesToItsRoot() throws {
    let app = HeadlessApp(notes.tabs)
    try app.list.select("Open 1")
    try app.selectTab("About")
    notes.go { $0.present(.editor) }
    app.flush()
    #expect(app.titles == ["About"] && notes.store.state.tab == "About" && notes.events.isEmpty)
    try app.selectTab("Notes")
    #expect(app.titles == ["Notes 0", "Note 1", "Editor"])
    #expect(throws: HeadlessList.LookupError.self) { try app.selectTab("About") }
    try app.back()
    try app.selectTab("Notes")
    #expect(notes.routes.isEmpty)
  }

  @Test func aChosenTabShowsUntilTheStateHasRefusedIt() async throws {
    let gate = Gate()
    let tabs = ["A", "B"].map {
      NavigatorTab($0, title: $0, navigator: Navigator(root: Screen($0) {}))
    }
    let app = HeadlessApp(
      Navigator(tabs: tabs, selection: { "A" }, onSelect: { _ in Task { await gate.wait() } }))
    try app.selectTab("B")
    await gate.waitForArrivals()
    app.flush()
    #expect(app.selectedTab == "B")
    gate.open()
    await nextTurn()
    #expect(app.selectedTab == "A")
  }

  @Test func aPlainObservableCanRefuseATabAtOnce() throws {
    let tabs = ["A", "B"].map {
      NavigatorTab($0, title: $0, navigator: Navigator(root: Screen($0) {}))
    }
    let app = HeadlessApp(
      Navigator(tabs: tabs, selection: { "A" }, onSelect: { _ in PendingEdit().answer() }))
    try app.selectTab("B")
    #expect(app.selectedTab == "A")
  }

  @Test func routesThatCannotBeShownAsGivenAreReportedAndShownNearly() async {
    let routes = Box<Routes<Int>>([1, 2, 3])
    let tab = Navigator(root: Screen("Root") {}) {
      routes.value
    } onClose: { _ in
    } destination: {
      if $0 == 1 { Screen("One") {} } else if $0 == 3 { Dialog("Pushed") }
    }
    var titles: [[String]] = []
    let reports = await reports {
      let tabs = [0, 1, 1].map { NavigatorTab($0, title: "", navigator: tab) }
      titles.append(HeadlessApp(Navigator(tabs: tabs, selection: { 9 }, onSelect: { _ in })).titles)
      let derived = Navigator(root: Screen("Root") {}, routes: { Routes([1]) }, onClose: { _ in }) {
        Screen("\($0)") {}
      }
      titles.append(HeadlessApp(derived).titles)
    }
    #expect(titles == [["Root", "One", "Pushed"], ["Root", "1"]])
    let starts = [
      "A navigator's tabs", "The selection", "A route has no", "A dialog or", "Two tabs",
      "A navigator's routes",
    ]
    #expect(
      reports.count == starts.count && zip(reports, starts).allSatisfy { $0.problem.hasPrefix($1) },
      "\(reports)")
  }

  @Test func aFailedLookupShowsTheScreen() {
    let app = HeadlessApp(notes.navigator, lines: 2)
    let error = #expect(throws: HeadlessList.LookupError.self) { try app.tap("Save") }
    #expect(error?.visibleText == ["[Add] [More]", "Open 1", "Open 2"])
  }
}
