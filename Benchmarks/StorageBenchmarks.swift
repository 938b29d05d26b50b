import Chairlift
import ChairliftExamples
import ChairliftStorage
import Foundation
import StandaloneTesting
import TestSupport

private struct Item: Codable, Identifiable {
  let id: String
  var title: String
  var notes: String = ""
  var due: String = ""
  var priority: String = "normal"
  var isDone: Bool = false
}

private func items(_ count: Int) -> [Item] {
  (0..<count).map { Item(id: "id \($0)", title: "Wax the skis, pair \($0)") }
}

@MainActor
func benchmarkStorage() async {
  print("\nSaved state")
  do {
    let (small, large) = (try await fileTimes(10_000), try await fileTimes(100_000))
    for name in ["open", "save", "a send while saving"] {
      report(
        "\(name): 100000", large[name] ?? .nan, beside: small[name] ?? .nan, called: "at 10000")
    }
    let all = items(100_000)
    let data = try JSONEncoder().encode(all)
    let decoding = leastTime { consume(try? JSONDecoder().decode([Item].self, from: data)) }
    report("open: 100000", large["open"] ?? .nan, beside: decoding, called: "JSONDecoder alone")
    let encoding = leastTime { consume(try? JSONEncoder().encode(all)) }
    report("save: 100000", large["save"] ?? .nan, beside: encoding, called: "JSONEncoder alone")
    report(
      "the main actor's longest pause", large["pause"] ?? .nan, beside: large["save"] ?? .nan,
      called: "the save")

    print("\nThe tasks app, from a tap to the screen")
    for (few, many) in zip(try tapTimes(1000), try tapTimes(100_000)) {
      report("\(many.name): 100000", many.time, beside: few.time, called: "at 1000")
    }
  } catch {
    print(error)
  }
}

@MainActor
private func fileTimes(_ count: Int) async throws -> [String: Double] {
  let folder = try ScratchFolder()
  let url = folder["items.json"]
  let file = SavedFile(url, default: [Item]())
  let store = Store(items(count)) { (items: inout [Item], at: Int) in items[at].title += "." }
  let token = store.save(\.self, to: file)
  try file.flush()
  var times: [String: Double] = [:]
  times["open"] = leastTime { consume(SavedFile(url, default: [Item]()).value) }
  times["save"] = leastTime {
    store.send(0)
    try? file.flush()
  }
  times["a send while saving"] = leastTime { store.send(Int.random(in: 0..<1000)) }

  // By the wall clock, as a stall may be a wait. Each turn edits, through several paced saves.
  let clock = ContinuousClock()
  let end = clock.now + .seconds(4)
  while clock.now < end {
    let turn = try await clock.measure {
      store.send(0)
      try await clock.sleep(for: .milliseconds(1))
    }
    times["pause"] = max(times["pause"] ?? 0, (turn - .milliseconds(1)) / .nanoseconds(1))
  }
  token.cancel()
  return times
}

@MainActor
private func tapTimes(_ count: Int) throws -> [(name: String, time: Double)] {
  let folder = try ScratchFolder()
  let todos = String(decoding: try JSONEncoder().encode(items(count)), as: UTF8.self)
  try folder.write(
    #"{"version": 1, "value": {"lists": [{"id": "all", "todos": \#(todos)}]}}"#, to: "tasks.json")
  let app = HeadlessApp(TasksApp(file: folder["tasks.json"]).navigator)
  let title = "Wax the skis, pair 1"
  func time(_ steps: () throws -> Void) throws -> Double {
    try steps()
    return leastTime { try? steps() }
  }
  defer { withExtendedLifetime(folder) {} }
  return [
    (
      "delete and undo",
      try time {
        try app.list.swipe(title, choosing: "Delete")
        try app.tap("Undo")
      }
    ),
    (
      "complete them all and undo",
      try time {
        try app.tap("Edit")
        try app.list.openBarMenu("More", choosing: "Select all")
        for button in ["Complete", "Complete", "Undo"] { try app.tap(button) }
      }
    ),
    (
      "open a task and go back",
      try time {
        try app.list.select(title)
        try app.back()
      }
    ),
  ]
}
