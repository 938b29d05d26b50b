import Chairlift
import ChairliftTesting
import TestSupport
import Testing

@MainActor
struct RandomWalkTests {
  struct Item {
    let id: Int
    var version = 0
  }

  struct World {
    var groups: [(id: Int, items: [Item])] = (0..<3).map { ($0, []) }
    var text = ""
    var suffix = 0
    var acceptsMoves = true
  }

  /// The app under the walk: a field that takes four characters, movable sections and a source.
  @MainActor
  final class App {
    let store = Store(World()) { (world: inout World, edit: (inout World) -> Void) in edit(&world) }
    let source = ArraySource<Item>()
    var random: SeededRandom
    var appearances = 0
    private let ids: Int

    init(seed: Int) {
      random = SeededRandom(seed: seed)
      ids = seed % 2 == 0 ? 15 : 1_000_000
    }

    func row(_ item: Item) -> Element {
      let text = "\(item.id) v\(item.version) s\(store.state.suffix)"
      return item.version % 3 == 2
        ? Widget(kind: item.version, text: text).reconfigure(when: text) : .text(text)
    }

    func screen(counting: Bool = false) -> Screen {
      Screen("") { [self] in
        let world = store.state
        ListSection(id: "form") {
          if world.text.count % 2 == 1 { Element.text("odd") }
          Element.textField("Field", text: world.text) { text in
            self.store.send { if text.count <= 4 { $0.text = text } }
          }
        }
        for group in world.groups {
          let section = ListSection(id: group.id) {
            if group.items.count % 2 == 0 { Element.text("even") }
            Rows(group.items, itemID: \.id) { item in
              self.row(item)
                .onAppear { if counting { self.appearances += 1 } }
                .onDisappear { if counting { self.appearances -= 1 } }
            }
          }
          .layout(group.id % 3 == 1 ? .grid(columns: 2) : .list)
          .onMove(of: Int.self) { move in self.store.send { Self.apply(move, to: &$0) } }
          if group.items.count % 3 == 0 {
            section
          } else {
            section.header("\(group.items.count) rows")
          }
        }
        ListSection(id: "source", source: source, itemID: \.id) { self.row($0) }
          .emptyState { Element.text("empty") }
      }
    }

    static func apply(_ move: RowMove<Int>, to world: inout World) {
      guard world.acceptsMoves,
        let from = world.groups.firstIndex(where: { move.source == AnyHashable($0.id) }),
        let to = world.groups.firstIndex(where: { move.destination == AnyHashable($0.id) }),
        let offset = world.groups[from].items.firstIndex(where: { $0.id == move.id })
      else { return }
      let item = world.groups[from].items.remove(at: offset)
      world.groups[to].items.append(item)
      move.apply(to: &world.groups[to].items, id: \.id)
    }

    func changeState() {
      var world = store.state
      let group = random.below(world.groups.count)
      let count = world.groups[group].items.count
      switch random.below(12) {
      case 0: world.groups.insert((random.below(6), [Item(id: random.below(ids))]), at: group)
      case 1 where world.groups.count > 1: world.groups.remove(at: group)
      case 2: world.groups.shuffle(using: &random)
      case 3: world.groups[group].items.shuffle(using: &random)
      case 4: (world.suffix, world.acceptsMoves) = (world.suffix + 1, random.chance(70))
      case 5 where count > 0: world.groups[group].items[random.below(count)].version += 1
      case 6 where count > 0, 7 where count > 0:
        let item = world.groups[group].items.remove(at: random.below(count))
        if random.chance(60) {
          world.groups[random.below(world.groups.count)].items.insert(item, at: 0)
        }
      case 8 where count > 100: world.groups[group].items.removeLast(count - 3)
      default:
        let new = (0..<(random.chance(2) ? 310 : 2)).map { _ in Item(id: random.below(ids)) }
        world.groups[group].items.insert(contentsOf: new, at: random.below(count + 1))
      }
      store.send { $0 = world }
    }

    func changeSource() {
      let count = source.items.count
      switch count == 0 ? 0 : random.below(7) {
      case 0, 1:
        source.insert(contentsOf: [Item(id: random.below(ids))], at: random.below(count + 1))
      case 2: source.remove(at: random.below(count))
      case 3: source.move(from: random.below(count), to: random.below(count))
      case 4: source.items[random.below(count)].version += 1
      case 5: source.conductor.reload { $0.reverse() }
      default: source.conductor.apply(Changeset(removed: [0])) { $0.removeFirst() }
      }
    }
  }

  @Test(arguments: 0..<12) func liveRowsAlwaysEqualAFreshRender(seed: Int) {
    let app = App(seed: seed)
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

  @Test(arguments: 100..<106) func theHeadlessScreenIsAlwaysASliceOfAFreshRender(seed: Int) throws {
    let app = App(seed: seed)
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
