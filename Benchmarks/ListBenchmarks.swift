import Chairlift
import ChairliftTesting
import Foundation

@MainActor
func benchmarkLists() {
  print("\nAction to updated HeadlessList, 100000 rows")
  benchmarkList("Int", Inputs(count: 100_000) { $0 })
  benchmarkList("UUID", Inputs(count: 100_000) { _ in UUID() })
  benchmarkList("String", Inputs(count: 100_000) { _ in UUID().uuidString })
}

@MainActor
private func benchmarkList<ID: Hashable>(_ idName: String, _ inputs: Inputs<ID>) {
  let yardstick: Double = inputs.yardstick(for: inputs.oneInserted)
  for (form, time) in listTimes(inputs) {
    report("\(form), \(idName) ids", time, yardstick: yardstick, goal: 0.12)
  }
}

/// Each change is made among the visible rows, in the middle of the list.
@MainActor
func listTimes<ID: Hashable>(_ inputs: Inputs<ID>) -> [(form: String, time: Double)] {
  let middle: Int = inputs.old.count / 2
  let extra: Row<ID> = inputs.oneInserted[middle]
  let forms: [(name: String, section: ([Row<ID>]) -> ListSection)] = [
    ("Identifiable", { ListSection(id: 0, items: $0) { Element.text("Row \($0.value)") } }),
    (
      "itemID:",
      { ListSection(id: 0, items: $0, itemID: { $0.id }, row: { Element.text("Row \($0.value)") }) }
    ),
  ]
  return forms.flatMap { form in
    [("edit", false), ("insert", true)].map { (change: String, inserts: Bool) in
      let store: Store<[Row<ID>], Void> = Store(inputs.old) { (rows: inout [Row<ID>], _: Void) in
        if !inserts {
          rows[middle].value += 1
        } else if rows.count == inputs.old.count {
          rows.insert(extra, at: middle)
        } else {
          rows.remove(at: middle)
        }
      }
      let list: HeadlessList = HeadlessList(columns: 80, lines: 24) { form.section(store.state) }
      list.scroll(toSection: 0, item: middle - 10)
      let time: Double = leastTime {
        store.send(())
        list.flush()
        consume(list.takeUpdates())
      }
      return ("one \(change), \(form.name)", time)
    }
  }
}
