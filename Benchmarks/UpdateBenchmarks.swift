import Chairlift
import StandaloneTesting
import TestSupport

private typealias Item = Post<String>

/// Posts with string ids, from an action to an updated list, in each kind of collection.
@MainActor
func benchmarkUpdates() {
  print("\nAction to updated HeadlessList, posts with String ids")
  for count in [200, 2_000, 100_000] { benchmarkArray(count: count) }
  benchmarkSections()
  for count in [200, 100_000, 1_000_000] { benchmarkSmallChanges(count: count) }
  benchmarkLargeChanges(count: 100_000)
}

private func items(_ count: Int) -> [Item] { (0..<count).map(Item.init) }

@MainActor
private func benchmarkArray(count: Int) {
  var random = SeededRandom(seed: 0)
  let inputs = Inputs(count: count, make: Item.init)
  let (old, yardstick) = (inputs.old, inputs.yardstick(for: inputs.old))
  func toggleMiddle(of rows: inout [Item]) {
    if rows.count == count {
      rows.remove(at: count / 2)
    } else {
      rows.insert(old[count / 2], at: count / 2)
    }
  }
  let times = [
    ("edit", Feed(old).time { $0[count / 2].value += 1 }),
    ("remove or insert", Feed(old).time { toggleMiddle(of: &$0) }),
    ("filter", Feed(old).time(alternating: old.filter { $0.replies < 3 })),
    ("shuffle", Feed(old).time(alternating: old.shuffled(using: &random))),
  ]
  for (name, time) in times { report("\(name), array of \(count)", time, beside: yardstick) }
}

@MainActor
private func benchmarkSections() {
  func grouped(_ rows: [Item]) -> [Group<Item>] {
    (0..<1_000).map { Group(id: $0, rows: Array(rows[$0 * 20..<$0 * 20 + 20])) }
  }
  func feed(_ modify: @escaping (consuming ListSection) -> ListSection) -> Feed<[Group<Item>]> {
    Feed(grouped(inputs.old), at: RowPath(section: 500, item: 0)) { groups in
      for group in groups { modify(ListSection(id: group.id, items: group.rows) { row($0) }) }
    }
  }
  var random = SeededRandom(seed: 0)
  let inputs = Inputs(count: 20_000, make: Item.init)
  let yardstick = inputs.yardstick(for: inputs.old)
  let times = [
    ("edit", feed { $0 }.time { $0[500].rows[10].value += 1 }),
    ("edit, headers", feed { $0.header("Title") }.time { $0[500].rows[10].value += 1 }),
    ("shuffle", feed { $0 }.time(alternating: grouped(inputs.old.shuffled(using: &random)))),
  ]
  for (name, time) in times { report("\(name), 1000 sections of 20", time, beside: yardstick) }
}

/// Each change is among the visible rows, and is undone by the next.
@MainActor
private func benchmarkSmallChanges(count: Int) {
  let changes: [(name: String, make: (inout IdentifiedList<Item>, Item, _ middle: Int) -> Void)] = [
    ("edit", { list, item, _ in list[id: item.id]?.value += 1 }),
    ("remove or insert", { if $0.remove(id: $1.id) == nil { $0.insert($1, at: $2) } }),
    ("move", { $0.move(id: $1.id, to: $0[0].id == $1.id ? $2 : 0) }),
  ]
  let (large, small) = (IdentifiedList(items(count)), IdentifiedList(items(1_000)))
  for (name, change) in changes {
    func time(_ list: IdentifiedList<Item>) -> Double {
      let (middle, item) = (list.count / 2, list[list.count / 2])
      return Feed(list).time { change(&$0, item, middle) }
    }
    report("\(name), list of \(count)", time(large), beside: time(small), called: "at 1000")
  }
}

@MainActor
private func benchmarkLargeChanges(count: Int) {
  /// A second reply from a server: a new first post, and no storage in common with the last.
  var start = count
  func reply() -> [Item] {
    start -= 1
    return (start..<start + count).map(Item.init)
  }
  let array = Feed(reply()).time(preparing: reply) { $0 = $1 }
  func decode() -> IdentifiedList<Item> { IdentifiedList(reply()) }
  let decoded = Feed(decode()).time(preparing: decode) { $0 = $1 }
  let converted = Feed(IdentifiedList(reply())).time(preparing: reply) { $0 = IdentifiedList($1) }
  report("refresh, list of \(count)", decoded, beside: array, called: "array")
  report("refresh, and making the list", converted, beside: array, called: "array")

  func editEveryTenth(_ rows: inout some MutableCollection<Item>) {
    for offset in stride(from: 0, to: count, by: 10) {
      rows[rows.index(rows.startIndex, offsetBy: offset)].value += 1
    }
  }
  report(
    "a tenth edited, list of \(count)", Feed(IdentifiedList(reply())).time { editEveryTenth(&$0) },
    beside: Feed(reply()).time { editEveryTenth(&$0) }, called: "array")
}

@MainActor
private func row(_ item: Item) -> Element { .text("\(item.title) \(item.value)") }

/// A store and a list of its state.
@MainActor
private struct Feed<State> {
  let store: Store<State, (inout State) -> Void>
  let list: HeadlessList

  init(_ state: State, at path: RowPath, @ListBuilder content: @escaping (State) -> ListContent) {
    store = Store(state) { (state: inout State, edit) in edit(&state) }
    list = HeadlessList(columns: 80, lines: 24) { [store] in content(store.state) }
    list.scroll(toSection: path.section, item: path.item)
  }

  init(_ items: State) where State: RandomAccessCollection<Item> {
    self.init(items, at: RowPath(section: 0, item: items.count / 2 - 10)) {
      ListSection(id: 0, items: $0) { row($0) }
    }
  }

  func time(_ edit: @escaping (inout State) -> Void) -> Double {
    updateTime(of: list) { store.send(edit) }
  }

  func time(alternating other: State) -> Double {
    var other = other
    return time { swap(&$0, &other) }
  }

  /// Making each input is left out.
  func time<Input>(preparing make: () -> Input, _ take: @escaping (inout State, Input) -> Void)
    -> Double
  {
    let times = (0..<7).map { _ in
      var input: Input? = make()
      return threadTime {
        store.send { state in input.take().map { take(&state, $0) } }
        list.flush()
      }
    }
    return times.min() ?? .nan
  }
}
