import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct WalkTests {
  final class User: NavigationUser {
    let app: HeadlessApp
    let seesCoveredTitles = true

    init(_ navigator: Navigator) {
      app = HeadlessApp(navigator, clock: TestClock())
    }

    var titles: [String] { app.titles }

    func goBack(far: Bool) -> [String] {
      app.flush()
      let before = titles
      guard far, before.count > 2 else { return (try? app.back()) == nil ? [] : before.suffix(1) }
      return (try? app.back(to: before[before.count - 3])) == nil ? [] : before.suffix(2)
    }

    func choose(_ button: String) -> [String] {
      app.flush()
      guard let title = app.dialog?.title, (try? app.tap(button)) != nil else { return [] }
      return [title]
    }

    func beginSwipe() -> [String] { (try? app.beginBack()) == nil ? [] : titles.suffix(1) }
    func endSwipe(completing: Bool) throws { try completing ? app.finishBack() : app.abandonBack() }

    func switchTab() {
      app.flush()
      try? app.selectTab(app.selectedTab == "t0" ? "t1" : "t0")
    }

    func tapTab(_ title: String) throws { try app.selectTab(title) }

    func use(_ control: FrameControl) throws {
      switch control {
      case .button: try app.tap("Add")
      case .menu: try app.list.openBarMenu("More", choosing: "Count")
      case .search: try app.list.type("q", into: "Find")
      }
    }

    func setPresentationsRefused(_ areRefused: Bool) { app.refusesPresentations = areRefused }
    func setTransitionsHeld(_ areHeld: Bool) { app.hasSlowTransitions = areHeld }

    func wait(untilQuiet: Bool) async {
      if untilQuiet { app.isInTransition = false }
      await Task.yield()
      app.flush()
    }
  }

  @Test(arguments: seeds(0..<10)) func whatIsShownIsTheRoutesLessWhatWasClosed(seed: Int)
    async throws
  {
    let walk = NavigationWalk(seed: seed)
    try await walk.run(rounds: 80, as: User(walk.navigator))
  }
}
