import Chairlift
import StandaloneTesting
import TestSupport

/// Each case at two sizes. A ratio of 10 is linear, and 1 is no growth.
@MainActor
func benchmarkGrowth() {
  print("\nTen times the size")
  compare("one edit, rows", 100_000) { Board(sections: 1, rows: $0).editTime }
  compare("one edit, sections of 10", 1_000) { Board(sections: $0, rows: 10).editTime }
  compare("no list data touched, rows", 100_000) { Board(sections: 1, rows: $0).retitleTime }
  compare("one scroll step, rows", 100_000) { Board(sections: 1, rows: $0).scrollTime }
  compare("one scroll step, sections of 10", 1_000) { Board(sections: $0, rows: 10).scrollTime }
  compare("the same at the very end", 1_000) {
    let board = Board(sections: $0, rows: 10)
    board.list.scroll(to: .bottom)
    return board.scrollTime
  }

  compare("shuffle, distinct ids", 10_000) { shuffleTime((0..<$0).map { $0 }) }
  compare("shuffle, all but one id equal", 10_000) { shuffleTime((0..<$0).map { min($0, 1) }) }
  compare("shuffle, ids differ in high bits", 10_000) { shuffleTime((0..<$0).map { $0 << 44 }) }
  compare("shuffle, 500-byte common prefix", 10_000) { count in
    shuffleTime((0..<count).map { String(repeating: "a", count: 500) + "\($0)" })
  }
  compare("shuffle, equal but not identical ids", 10_000) { count in
    shuffleTime((0..<count).map { "\u{E9}\($0)" }, as: (0..<count).map { "e\u{301}\($0)" })
  }
  compare("a row of text, bytes", 100_000) { count in
    let text = String(repeating: "long text ", count: count / 10)
    return drawingTime { .text(text) }
  }
  compare("a text editor, bytes", 100_000) { count in
    let text = String(repeating: "long text ", count: count / 10)
    return drawingTime { .textEditor("", text: text) { _ in } }
  }
  compare("nested stacks, depth", 1_000) { depth in
    drawingTime {
      (0..<depth).reduce(.button("Deep") {}) { inner, _ in .hStack { inner }.color(.accent) }
    }
  }
}

@MainActor
private func compare(_ name: String, _ size: Int, time: (Int) -> Double) {
  report("\(name): \(size * 10)", time(size * 10), beside: time(size), called: "at \(size)")
}

private func shuffleTime<ID: Hashable>(_ old: [ID], as equal: [ID]? = nil) -> Double {
  var random = SeededRandom(seed: 0)
  let new = (equal ?? old).shuffled(using: &random)
  return leastTime { consume(Changeset(from: old, to: new) { $0 }) }
}

@MainActor
private func drawingTime(_ row: @escaping () -> Element) -> Double {
  let ignore: Diagnostics.Handler = { _ in }
  return Diagnostics.withHandler(ignore) {
    leastTime { consume(HeadlessList { ListSection(id: 0) { row() } }.visibleText) }
  }
}

/// A screen with a title and paging, scrolled to its middle.
@MainActor
private struct Board {
  struct State {
    var title: Int = 0
    var groups: [Group<Row<Int>>]
  }

  let store: Store<State, (inout State) -> Void>
  let list: HeadlessList
  let middle: RowPath

  init(sections: Int, rows: Int) {
    let groups = (0..<sections).map {
      Group(id: $0, rows: (0..<rows).map { Row(id: $0) })
    }
    store = Store(State(groups: groups)) { (state: inout State, edit) in edit(&state) }
    list = HeadlessList(columns: 80, lines: 24) { [store] in
      let title = store.state.title
      for group in store.state.groups {
        ListSection(id: group.id, items: group.rows) { Element.text("Row \($0.value)") }
      }
      ListOption.topBar { Element.text("Title \(title)") }
      ListOption.onNearEnd {}
    }
    middle = RowPath(section: sections / 2, item: rows / 2)
    list.scroll(toSection: middle.section, item: middle.item)
  }

  var editTime: Double {
    updateTime(of: list) { store.send { $0.groups[middle.section].rows[middle.item].value += 1 } }
  }

  var retitleTime: Double {
    updateTime(of: list) { store.send { $0.title += 1 } }
  }

  var scrollTime: Double {
    var step = 1
    return leastTime {
      list.scroll(by: step)
      step = -step
    }
  }
}
