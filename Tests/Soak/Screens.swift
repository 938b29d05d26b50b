import Chairlift
import StandaloneTesting
import TestSupport

extension Soak {
  /// Screens that are opened, used and closed with work in flight, beside a model that outlives them.
  static var screens: Soak {
    Soak(name: "screens", steps: 100_000) {
      let title = Box("Title")
      // On a real clock, Swift keeps a little of each cancelled sleep until its deadline.
      let clock = TestClock()
      return { steps, random in
        for _ in 0..<steps {
          let visit = try Visit(title: title, clock: clock, taps: random.below(3))
          if random.chance(50) { await Task.yield() }
          try visit.close()
        }
      }
    }
  }

  /// Steps up and down 100,000 rows whose state never changes.
  static var scrolling: Soak {
    Soak(name: "scrolling", steps: 1_000_000) {
      let (rows, shown) = (Box(Array(0..<100_000)), Box(Set<Int>()))
      let suffix = Box("")
      let list = HeadlessList(lines: 10) {
        ListSection(id: 0, items: rows.value, itemID: \.self) { row in
          Element.text("\(row)\(suffix.value)")
            .onAppear { shown.value.insert(row) }
            .onDisappear { shown.value.remove(row) }
        }
      }
      _ = list.takeUpdates()
      var top = 0
      return { steps, random in
        for step in 0..<steps {
          let distance = (random.below(8) - 3) * (step < steps / 2 ? 1 : -1)
          list.scroll(by: distance)
          top = min(max(top + distance, 0), 100_000 - 10)
          guard step % 100 == 0 else { continue }
          await Task.yield()
          try require(list.visibleText == (top..<top + 10).map { "\($0)" }, "wrong rows at \(top)")
          try require(shown.value == Set(top..<top + 10), "wrong appearances at \(top)")
          try require(list.takeUpdates().isEmpty, "scrolling caused an update")
        }
      }
    }
  }
}

private struct Stock: Reactor {
  let initialState = [0]

  func mutate(_ item: Int, state: [Int]) -> Effect<Int> {
    .merge(.just(item), .sleep(for: .seconds(3600)).cancellable(id: "refill"))
  }

  func reduce(_ state: inout [Int], _ item: Int) { state.append(item) }
}

@MainActor
private final class Visit {
  private var list: HeadlessList?
  private weak var store: StoreOf<Stock>?

  init(title: Box<String>, clock: TestClock, taps: Int) throws {
    let store = Store(Stock(), clock: clock)
    let list = HeadlessList {
      ListSection(id: title.value, items: store.state, itemID: \.self) { item in
        Element.button("\(title.value) \(item)") { store.send(item + 1) }
      }
      ListOption.bottomBar { Element.textField("Note", text: "") { _ in store.send(-1) } }
    }
    for item in 0..<taps { try list.tap("Title \(item)") }
    try list.type("x", into: "Note")
    try require(list.visibleText[taps + 1] == "[Title -1]", "wrong rows: \(list.visibleText)")
    (self.list, self.store) = (list, store)
  }

  func close() throws {
    list = nil
    try require(store == nil, "a store outlived its screen")
  }
}
