import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport
import Testing

@testable import ChairliftExamples

@MainActor
struct TasksAppTests {
  let device: TasksDevice
  var app: HeadlessApp { device.app }

  init() throws {
    device = try TasksDevice()
    device.launch()
  }

  /// The titles in each list after a relaunch.
  func keptTitles() -> [[String]] {
    device.launch()
    return device.stored.lists.map { $0.todos.map { $0.title + ($0.isDone ? " ✓" : "") } }
  }

  @Test func theFormIsCheckedAndItsTaskIsKept() throws {
    try app.tap("Add to Later")
    try app.list.type("2027-02-30", into: "Due, like 2027-01-31")
    #expect(
      device.text.contains("Give the task a title.") && device.text.contains("Give a real day"))
    try app.list.submit()
    #expect(app.titles == ["Tasks", "New task"] && app.list.barButtons.map(\.isDisabled) == [true])
    try app.list.deleteBackward(2)
    try app.list.type("28")
    try app.list.type(" Wax ", into: "Title")
    try app.list.pick("Inbox", from: "List")
    try app.list.pick("high", from: "Priority")
    try app.tap("Save")
    #expect(keptTitles() == [["Wax"], []])
    #expect(device.text.contains("[○] Wax ! 2027-02-28 ›"))
  }

  @Test func onlyAChangedFormAsksBeforeItCloses() throws {
    try device.add("Wax")
    try app.list.select("Wax")
    try app.tap("Edit")
    try app.back()
    #expect(app.titles == ["Tasks", "Task"])
    try app.tap("Edit")
    try app.list.type("!")
    try app.back()
    try app.tap("Keep editing")
    #expect(device.text.contains("> Wax!"))
    try app.back()
    try app.tap("Discard")
    #expect(app.titles == ["Tasks", "Task"] && keptTitles() == [["Wax"], []])
  }

  @Test func aRelaunchKeepsThePlaceAndTheDraftButNoDialog() async throws {
    try device.add("Wax the skis", "Café")
    try app.selectTab("Search")
    try app.list.type("cafe", into: "Titles and notes")
    await device.wait()
    try app.list.select("Café")
    try app.tap("Edit")
    try app.list.type(" au lait")
    try app.back()
    #expect(app.dialog?.title == "Discard changes?")

    device.launch()
    #expect(app.selectedTab == "Search" && app.titles == ["Search", "Task", "Edit task"])
    try app.tap("Save")
    try app.back()
    await device.wait()
    #expect(device.text.hasPrefix("> cafe\nInbox: 1 task\n[○] Café au lait ›"))
  }

  @Test func aRelaunchKeepsTheScrollPosition() throws {
    device.quit()
    let todos = (0..<500).map { #"{"id": "\#($0)", "title": "Run \#($0)"}"# }.joined(separator: ",")
    try device.folder.write(
      #"{"version": 1, "value": {"lists": [{"id": "a", "todos": [\#(todos)]}]}}"#, to: "tasks.json")
    device.launch()
    app.list.scroll(by: 200)
    let before = device.text
    for _ in 0..<2 { device.launch() }
    #expect(device.text == before && before.contains("Run 200"))
  }

  @Test func bulkChangesAskFirstAndCanBeUndone() throws {
    try device.add("A", "B")
    try device.add("C", to: "Later")
    try app.tap("Edit")
    for title in ["A", "C"] { try app.list.select(title) }
    for title in ["Complete", "Cancel", "Complete"] { try app.tap(title) }
    #expect(app.titles == ["2 selected", "Complete 2 tasks?"])
    for title in ["Complete", "Edit"] { try app.tap(title) }
    try app.list.openBarMenu("More", choosing: "Select completed")
    for title in ["Delete", "Delete"] { try app.tap(title) }
    #expect(device.text.contains("Deleted 2 tasks.") && device.text.contains("Inbox 1"))
    try app.tap("Undo")
    #expect(keptTitles() == [["A ✓", "B"], ["C ✓"]])
  }

  @Test func swipesAndDragsAreKept() throws {
    try device.add("A", "B", "C")
    try app.list.swipe("A", choosing: "Delete")
    try app.list.swipe("B", edge: .leading, choosing: "Complete")
    try app.list.move("C", toSection: 1, item: 0)
    #expect(keptTitles() == [["B ✓"], ["C"]])
  }

  @Test func listsAreNamedAndDeleted() throws {
    try app.tap("New list")
    try app.list.type("Later")
    #expect(device.text.contains("Another list has that name."))
    try app.list.type(" still")
    try app.list.submit()
    try device.add("A", to: "Later still")
    for title in ["Edit Inbox", "Delete list", "Delete"] { try app.tap(title) }
    #expect(app.titles == ["Tasks"] && keptTitles() == [[], ["A"]])
  }

  @Test func aTimerFollowsItsTaskAndOutlivesARelaunch() async throws {
    try device.add("Wax")
    try app.list.select("Wax")
    try app.tap("Start")
    try app.back()
    try app.list.move("Wax", toSection: 1, item: 0)
    await device.wait(seconds: 3)
    #expect(device.text.contains("Wax 0:00:03"))
    device.quit()
    await device.wait(seconds: 3600)
    device.launch(opening: "wax")
    await device.wait(seconds: 2)
    try app.tap("Stop")
    await device.wait(seconds: 2)
    #expect(device.text.contains("1:00:05 [Start]"))
  }

  @Test(arguments: [Change.delete(["a"]), .setDone(["a"], true), .deleteList("inbox")])
  func aTimersWorkEndsWithItsRow(change: Change) async throws {
    let readings = Box(0)
    let stopwatch = Stopwatch {
      defer { readings.value += 1 }
      return readings.value
    }
    let store = Store(Tasks(stopwatch: stopwatch), clock: device.clock)
    store.send(.change(.save(Draft(todo: Todo(id: "a"), listID: "inbox"))))
    store.send(.stopwatch("a", .start))
    await device.wait(seconds: 1)
    store.send(.change(change))
    await device.wait(seconds: 3)
    store.send(.undo)
    #expect(readings.value == 2 && store.saved.timers["a"] == Stopwatch.State(earlierSeconds: 1))
  }

  @Test func aTaskThatGoesClosesItsScreensInBothTabs() async throws {
    try device.add("Wax")
    try app.list.select("Wax")
    try app.selectTab("Search")
    try app.list.type("w", into: "Titles and notes")
    await device.wait()
    try app.list.select("Wax")
    try app.tap("Delete task")
    await device.wait()
    #expect(app.titles == ["Search"] && device.text.contains("No task has “w”."))
    try app.selectTab("Lists")
    #expect(app.titles == ["Tasks"])
  }

  @Test(arguments: [("twin", "Inbox: 2 tasks"), ("nothing", "No task has “nothing”.")])
  func aLinkThatNamesNoOneTaskSearchesForIt(link: String, shown: String) async throws {
    try device.add("Twin", "Twin")
    device.launch(opening: link)
    await device.wait()
    #expect(app.titles == ["Search"] && device.text.contains(shown))
  }

  @Test func aRestoredDraftChangesOnlyWhatWasEditedAndGivesWayToALink() throws {
    try device.add("Wax")
    try app.list.select("Wax")
    try app.tap("Edit")
    device.launch(opening: "Wax")
    #expect(app.titles == ["Tasks", "Task"])
    try app.tap("Edit")
    try app.list.type("!")
    device.quit()
    let edited = try device.folder.text(of: "tasks.json").replacing("normal", with: "high")
    try device.folder.write(edited, to: "tasks.json")
    device.launch()
    try app.tap("Save")
    #expect(device.text.contains("Wax!") && device.text.contains("Priority high"))
  }

  @Test func aLinkLosesNoDraft() throws {
    try device.add("Wax", "Twin", "Twin")
    try app.tap("Add to Inbox")
    try app.list.type("Half")
    device.quit()
    device.launch(opening: device.stored.lists[0].todos[2].id)
    #expect(app.titles == ["Tasks", "Task", "New task"] && device.text.contains("> Half"))
  }

  @Test(arguments: [
    ("{ oops", "is damaged", true), (#"{"version": 2, "value": 0}"#, "newer version", false),
  ])
  func aFileThatCannotBeUsedIsExplainedAndKept(text: String, cause: String, isUsable: Bool) throws {
    device.quit()
    try device.folder.write(text, to: "tasks.json")
    device.launch()
    let shown = device.text.replacing("[OK]", with: "").filter { !$0.isWhitespace }
    #expect(shown.contains(device.url.path) && shown.contains(cause.filter { !$0.isWhitespace }))
    for tab in ["Search", "Lists"] { try? app.selectTab(tab) }
    device.launch()
    #expect(try device.folder.text(of: "tasks.json") == text)
    #expect(((try? device.add("Wax")) != nil) == isUsable)
    device.quit()
    #expect(try device.folder.text(of: isUsable ? "tasks.kept-1.json" : "tasks.json") == text)
  }

  @Test(arguments: [
    ("Use theirs", ["Tune", "More"], "tasks.conflict-1.json", "Mine"),
    ("Keep mine", ["Wax", "Mine", "More"], "tasks.kept-1.json", "Tune"),
  ])
  func anEditByHandIsNotWrittenOver(choice: String, titles: [String], copy: String, other: String)
    async throws
  {
    _ = try await reports {
      device.launch()
      try device.add("Wax")
      await device.wait(seconds: 1)
      let edited = try device.folder.text(of: "tasks.json").replacing("Wax", with: "Tune")
      try device.folder.write(edited, to: "tasks.json")
      try device.add("Mine")
      await device.wait(seconds: 1)
      try app.tap(choice)
      try device.add("More")
    }
    #expect(try keptTitles() == [titles, []] && device.folder.text(of: copy).contains(other))
    #expect(device.text.contains("conflict-1") == (choice == "Use theirs"))
  }

  @Test func goingBackLeavesEditModeAndWarnsOnceOfUnsavedChanges() async throws {
    _ = try await reports {
      device.launch()
      try FileManager.default.createDirectory(at: device.url, withIntermediateDirectories: true)
      try device.add("Wax")
      await device.wait(seconds: 1)
      try app.tap("Edit")
      for _ in 0..<2 { try app.back() }
      #expect(app.titles == ["Tasks", "Your latest changes are not saved"])
      try app.tap("OK")
      #expect(throws: HeadlessList.LookupError.self) { try app.back() }
      try device.add("More")
      try app.back()
      #expect(app.dialog != nil)
      device.quit()
    }
  }

  @Test func anUnreadableFileIsExplainedAndTheAppTakesNoChange() throws {
    device.quit()
    try FileManager.default.createSymbolicLink(
      atPath: device.url.path, withDestinationPath: "tasks.json")
    device.launch()
    #expect(device.text.filter { !$0.isWhitespace }.contains("\(device.url.path)cannotberead"))
    #expect(throws: HeadlessList.LookupError.self) { try device.add("Wax") }
    device.quit()
    #expect(device.folder.names == ["tasks.json"])
  }

  @Test func aTaskCompletedByHandKeepsTheTimeOfItsRunningTimer() throws {
    device.quit()
    let lists = #"[{"id": "a", "todos": [{"id": "1", "isDone": true}]}]"#
    try device.folder.write(
      #"{"version": 1, "value": {"lists": \#(lists), "timers": {"1": {"startedAt": 1799996400}}}}"#,
      to: "tasks.json")
    device.launch(opening: "1")
    #expect(device.text.contains("1:00:00 [Start]"))
  }

  @Test func aDamagedPlaceIsExplainedAndCostsNoTask() throws {
    try device.add("Wax")
    device.quit()
    try device.folder.write("{ oops", to: "tasks.place.json")
    device.launch()
    #expect(device.text.contains("tasks.place.kept-1.json") && device.text.contains("[○] Wax"))
  }

  @Test func aTaskCopiedByHandBecomesOneOfItsOwn() throws {
    device.quit()
    let lists = ["a", "b"].map {
      #"{"id": "\#($0)", "todos": [{"id": "1", "title": "In \#($0)"}]}"#
    }
    try device.folder.write(
      #"{"version": 1, "value": {"lists": [\#(lists.joined(separator: ","))]}}"#, to: "tasks.json")
    device.launch()
    try app.list.swipe("In b", choosing: "Delete")
    #expect(keptTitles() == [["In a"], []])
  }

  /// The samples were written by the first release that had the app. Never change them.
  @Test func theFirstFormatOpensWhole() throws {
    device.quit()
    for ending in [".json", ".place.json"] {
      try Data(contentsOf: storedFile("tasks-1" + ending)).write(
        to: device.folder["tasks" + ending])
    }
    let pass = Todo(
      id: "pass", title: "Buy a lift pass", notes: "Six days.\nAsk about the family rate.",
      due: "2027-01-03", priority: .high)
    var expected = SavedTasks(lists: [
      TodoList(
        id: "inbox", name: "Inbox",
        todos: [pass, Todo(id: "wax", title: "Wax the skis 🎿", priority: .low, isDone: true)]),
      TodoList(id: "later", name: "Später", todos: [Todo(id: "boots", title: "Dry the boots")]),
    ])
    expected.timers = ["pass": .init(earlierSeconds: 90, startedAt: 1_799_999_970)]
    var place = Place(
      tab: .search, listRoutes: [.todo(id: "wax")], searchRoutes: [.todo(id: "pass")],
      query: "lift",
      topTodo: "wax", draft: Draft(todo: pass, listID: "later"))
    place.listRoutes.present(.listEditor(id: "later"))
    place.searchRoutes.present(.editor)
    place.searchRoutes.present(.confirmDiscarding)
    #expect(device.stored == expected)
    #expect(Place.file(beside: device.url, clock: device.clock).value == place)
    device.launch()
    try app.tap("Save")
    #expect(device.text.contains("List Später") && device.text.contains("0:02:00 [Stop]"))
  }
}
