import Chairlift
import StandaloneTesting

@MainActor
func benchmarkLists() {
  #if DEBUG
  let count = 10_000
  #else
  let count = 100_000
  #endif
  print("\nAction to updated HeadlessList, \(count) rows")
  benchmarkList("Int ids", .ints(count))
  benchmarkList("UUID ids", .uuids(count))
  benchmarkList("String ids", .strings(count))
  benchmarkList("posts", .posts(count))
}

@MainActor
private func benchmarkList<Item>(_ kind: String, _ inputs: Inputs<Item>) {
  let yardstick = inputs.yardstick(for: inputs.oneInserted)
  for (form, time) in listTimes(inputs) { report("\(form), \(kind)", time, beside: yardstick) }
  report("copying the array alone, \(kind)", copyTime(inputs.old), beside: yardstick)
}

/// What Swift takes to copy an array on a write and free the old one, as each update must.
func copyTime<Item: Sample>(_ rows: [Item]) -> Double {
  var rows = rows
  return leastTime {
    let shown = rows
    rows[0].value += 1
    consume(shown)
  }
}

/// Each change is made among the visible rows, in the middle of the list.
@MainActor
func listTimes<Item>(_ inputs: Inputs<Item>) -> [(form: String, time: Double)] {
  let middle = inputs.old.count / 2
  let extra = inputs.oneInserted[middle]
  func time(inserting: Bool, _ section: @escaping ([Item]) -> ListSection) -> Double {
    let store = Store(inputs.old) { (rows: inout [Item], _: Void) in
      if !inserting {
        rows[middle].value += 1
      } else if rows.count == inputs.old.count {
        rows.insert(extra, at: middle)
      } else {
        rows.remove(at: middle)
      }
    }
    let list = HeadlessList(columns: 80, lines: 24) { section(store.state) }
    list.scroll(toSection: 0, item: middle - 10)
    return updateTime(of: list) { store.send(()) }
  }
  return [("one edit", false), ("one insert", true)].flatMap { change, inserts in
    let identifiable = time(inserting: inserts) {
      ListSection(id: 0, items: $0) { Element.text("Row \($0.value)") }
    }
    let closure = time(inserting: inserts) {
      ListSection(id: 0, items: $0, itemID: { $0.id }, row: { Element.text("Row \($0.value)") })
    }
    return [("\(change), Identifiable", identifiable), ("\(change), itemID:", closure)]
  }
}

@MainActor
func updateTime(of list: HeadlessList, after change: () -> Void) -> Double {
  leastTime {
    change()
    list.flush()
    consume(list.takeUpdates())
  }
}
