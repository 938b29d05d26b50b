import Chairlift
import ChairliftText
import TestSupport
import Testing

@testable import ChairliftTerminal

@MainActor
struct StageTests {
  final class User: NavigationUser {
    let stage: Stage

    init(_ navigator: Navigator, size: (columns: Int, lines: Int) = (40, 14)) {
      stage = Stage(size: size, clock: ContinuousClock())
      stage.driver.show(navigator)
    }

    var lines: [String] { stage.lines(notice: nil).map(\.text) }

    var titles: [String] {
      stage.panels.map {
        String($0.page.lines[$0.isDialog ? 1 : 0].text.split(separator: " ").first ?? "")
      }
    }

    @discardableResult
    func press(_ keys: Key...) -> Bool {
      keys.map { key in
        defer { for panel in stage.panels { panel.page.list.driver.flush() } }
        return stage.handle(key)
      }.allSatisfy { $0 }
    }

    func click(_ text: String) throws {
      let y = try #require(lines.lastIndex { $0.contains(text) }, "\(lines)")
      let x = lines[y].split(separator: text, omittingEmptySubsequences: false)[0].count
      press(.click(x: x, y: y, isSecondary: false))
    }

    func goBack(far: Bool) -> [String] {
      stage.driver.flush()
      let top = titles.suffix(1)
      return press(.escape) ? Array(top) : []
    }

    func choose(_ button: String) throws -> [String] {
      stage.driver.flush()
      guard stage.panels.last?.isDialog == true else { return [] }
      let top = Array(titles.suffix(1))
      try click("[\(button)]")
      return top
    }

    func switchTab() { press(.control("t")) }
    func tapTab(_ title: String) throws { try click(title) }

    func use(_ control: FrameControl) throws {
      switch control {
      case .button: try click("[Add]")
      case .menu:
        try click("More")
        press(.text("1"))
      case .search:
        try click("Find")
        press(.text("q"))
      }
    }

    func wait(untilQuiet: Bool) async { await untilQuiet ? nextTurn() : Task.yield() }
  }

  let notes = NotesApp()

  @Test(arguments: seeds(0..<4)) func theWalk(seed: Int) async throws {
    let walk = NavigationWalk(seed: seed)
    try await walk.run(rounds: 50, as: User(walk.navigator))
  }

  @Test func aSheetAndADialogAreDrawnOverTheScreenAndEscapeIsAnAttempt() {
    let user = User(notes.navigator, size: (56, 13))
    user.press(.control("o"), .text("1"), .text("x"), .escape)
    #expect(
      user.lines.prefix(5) == [
        " [More ▾] Notes 0                                 [Add] ",
        "Op┌──────────────────────────────────────────────────┐",
        "Op│ E┌────────────────────────────────────────────┐  │",
        "Op│> │ Discard?                                   │  │",
        "Op│  │ It is not saved.                           │  │",
      ])
    user.press(.enter)
    #expect(notes.routes == [.editor])
    user.press(.escape, .up, .enter)
    #expect(notes.routes.isEmpty && !user.press(.escape))
  }

  @Test(arguments: InputDevice.allCases) func barMenusAndTabsCanBeReached(device: InputDevice)
    throws
  {
    let user = User(notes.tabs)
    if device == .keyboard { user.press(.control("o"), .text("2")) } else { try user.click("More") }
    user.press(.text("1"))
    #expect(user.lines[0].contains("Notes 1"))
    if device == .keyboard { user.press(.control("t")) } else { try user.click("About") }
    #expect(user.lines[1] == "Version 1" && user.lines[12].contains("▸ About"))
  }

  @Test func longButtonsAndTabsMakeRoomForTheOthersAndAnOfferDoesNotComeBack() {
    let long = String(repeating: "long ", count: 30)
    let root = Screen("T") { for title in [long, "Add"] { ListOption.barButton(title) {} } }
    let tabs = [long, "Last"].map { NavigatorTab($0, title: $0, navigator: Navigator(root: root)) }
    let user = User(Navigator(tabs: tabs, selection: { long }, onSelect: { _ in }))
    user.press(.control("o"))
    #expect(user.lines[0].contains("[Add]") && user.lines[12].contains("Last"))
    #expect(user.lines[13].contains("2 Add"))
    user.stage.driver.push(Screen("") {})
    user.press(.escape)
    #expect(user.lines[13].hasSuffix("Esc quit"))
  }

  @Test func noSizeTraps() {
    notes.go { $0.present(.editor) }
    notes.go { $0.present(.discard) }
    let user = User(notes.tabs)
    for columns in [0, 1, 3, 29, 30, 50] {
      for lines in [0, 1, 2, 3, 5, 11] {
        user.stage.size = (columns, lines)
        let drawn = user.stage.lines(notice: nil)
        #expect(drawn.count <= lines && drawn.allSatisfy { $0.width <= columns })
      }
    }
    #expect(user.lines.contains { $0.contains("[Cancel]") })
  }
}
