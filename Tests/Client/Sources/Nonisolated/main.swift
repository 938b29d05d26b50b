import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation

let repos = [Repo(id: 1, name: "a"), Repo(id: 2, name: "b")]
precondition(Changeset(from: repos, to: repos.reversed()).moved.count == 1)
precondition(Changeset(from: repos, to: [], id: \.name).removed == [0, 1])

let log = Middleware<Counter, CounterAction> { store, action, next in next(action) }
let store = Store(Counter(), middleware: [log]) { (state: inout Counter, action: CounterAction) in
  state.count += 1
}
let plain = Store(Counter(), reduce: count)
var seen: [Int] = []
let tokens = [
  store.subscribe { state in seen.append(state.count) },
  store.subscribe(to: \.count) { count in seen.append(count) },
  store.subscribeToChanges { old, new in seen.append(new.count - old.count) },
]
store.send(.increment)
precondition(seen == [0, 0, 1, 1, 1] && store.count == 1)
plain.run(Thunk { store in _ = store.task { store.send(.increment) } })
await plain.settled()
precondition(plain.state.count == 1)

let api = API()
let flows = Store(Shelf(), middleware: [.logger { _ in }]) {
  Flow(Load.self)
    .reduce { $0.isLoading = true }
    .run { _, action in
      try await api.search("\(action.page)")
    } then: {
      $0.items += $1
    }
    .catch { state, error in state.error = error }
    .finally { $0.isLoading = false }
}
flows.send(Load(page: 1))
await flows.settled()
precondition(flows.state.items.count == 1)

let (model, other) = (FormModel(api: api), ViewModel(Form()))
model.rename("x")
other.setState { $0.name = "y" }
await model.settled()
await other.settled()
precondition(withState(model, other) { a, b in a.name + b.name } == "xy")
precondition(model.state.best.value?.count == 1)

let search = Store(Search(api: api))
let observed = Plain()
let list = HeadlessList(columns: 40, lines: 10) {
  ListSection(id: "repos", items: search.state.results) { repo in RepoRow(repo: repo) }
  ListSection(id: "tags", items: observed.tags, itemID: \.self) { tag in
    switch tag {
    case "swift": Element.button(tag) { search.send(.query(tag)) }
    default: RepoRow(repo: Repo(id: 0, name: tag))
    }
  }
  ListSection(id: "names", items: search.pages.items, itemID: \.name) { .text($0.name) }
}
try list.tap("swift")
search.send(.more)
search.send(.user)
observed.tags.append("linux")
await search.settled()
list.flush()
precondition(list.visibleText == ["swift", "[swift]", "linux", "page 1"], "\(list.visibleText)")

try navigate()
try useOwnNames()

nonisolated struct Preferences: Codable { var volume = 5 }
let url = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
let file = SavedFile(url, default: Preferences())
let preferences = Store(file.value) { (state: inout Preferences, volume: Int) in
  state.volume = volume
}
let saving = preferences.save(\.self, to: file)
preferences.send(7)
saving.cancel()
precondition(SavedFile(url, default: Preferences()).value.volume == 7)
try FileManager.default.removeItem(at: url)

let finding = await Explorer(seed: 1, runs: 100, steps: 50).explore { run in
  let store = Store(Counter(), clock: run.clock, reduce: count)
  run.invariant("few") { store.count < 2 }
  return Screen("Count", showing: Element.button("Add") { store.send(.increment) })
}
precondition(finding?.steps.count == 2, "\(finding?.description ?? "Nothing was found.")")
print("The client ran in every style.")
