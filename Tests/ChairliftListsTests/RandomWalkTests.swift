import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct RandomWalkTests {
  @Test(arguments: seeds(0..<12)) func liveRowsAlwaysEqualAFreshRender(seed: Int) {
    let app = WalkApp(seed: seed)
    let host = StrictHost(app.screen(counting: true))
    var dragged: LiveRow?
    for step in 0..<250 {
      let visible = host.visiblePaths.map(host.cell)
      switch app.random.below(10) {
      case 0...2: for _ in 0...app.random.below(3) { app.changeState() }
      case 3: for _ in 0...app.random.below(4) { app.changeSource() }
      case 4: host.userScrolls(to: app.random.chance(40) ? 0 : app.random.below(host.paths.count))
      case 5:
        guard let cell = visible.first(where: { $0.drawn?.field != nil }) else { break }
        host.userEnters(String(repeating: "x", count: app.random.below(7)), in: cell)
      case 6 where dragged == nil:
        dragged = visible[app.random.below(visible.count)].row.flatMap {
          host.driver.beginDrag($0) ? $0 : nil
        }
      case 7 where app.random.chance(host.isOnScreen ? 30 : 100): host.isOnScreen.toggle()
      case 8: host.completesLate = app.random.chance(50)
      default: host.driver.setFocusedField(nil)
      }
      if let row = dragged, app.random.chance(50) {
        host.userDrops(row, near: host.paths[app.random.below(host.paths.count)])
        host.driver.endDrag()
        dragged = nil
      }
      host.driver.flush()
      // Sometimes the next step comes while this one's batches are still running.
      guard dragged == nil, host.completions.isEmpty || app.random.chance(70) else { continue }
      host.completeBatches()
      host.driver.flush()
      host.driver.viewportDidChange()

      let fresh = StrictHost(height: 0, app.screen())
      let cells = host.view.cells.joined().filter { $0.row != nil } + host.headers.values
      let stale = cells.filter { cell in
        cell.drawn != cell.row?.slot.map { fresh.driver.row(at: $0).node }
      }
      let shownItems = host.visiblePaths.count { path in
        host.driver.sections[path.section].id.base is Int && host.cell(path).row?.id != nil
      }
      guard host.view.counts == fresh.view.counts, stale.isEmpty,
        app.appearances == (host.isOnScreen ? shownItems : 0)
      else {
        Issue.record(
          "step \(step): \(stale.map(\.drawn)), \(app.appearances) of \(shownItems) appeared")
        return
      }
    }
  }

  @Test(arguments: seeds(100..<106)) func theHeadlessScreenIsAlwaysASliceOfAFreshRender(seed: Int)
    throws
  {
    let app = WalkApp(seed: seed)
    let list = HeadlessList(app.screen(), lines: 8)
    for step in 0..<120 {
      switch app.random.below(8) {
      case 0...2: app.changeState()
      case 3: app.changeSource()
      case 4: list.scroll(by: app.random.below(21) - 10)
      case 5: list.resize(columns: 40, lines: 1 + app.random.below(12))
      case 6: list.isOnScreen = app.random.chance(70)
      default:
        list.scroll(to: .top)
        guard list.visibleText.contains(where: { $0.hasPrefix(">") }) else { break }
        try list.type("x", into: "Field")
        if app.random.chance(40) { try list.deleteBackward(3) }
      }
      let whole = HeadlessList(app.screen(), lines: 5000).visibleText
      let shown = list.text
      guard !shown.isEmpty, whole.indices.contains(where: { whole[$0...].starts(with: shown) })
      else {
        Issue.record("step \(step): \(shown) is not in \(whole)")
        return
      }
    }
  }
}
