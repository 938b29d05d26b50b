import Chairlift
import ChairliftStorage
import Foundation

/// The tasks app, ready for any host. It saves for as long as its navigator is shown.
@MainActor
package struct TasksApp {
  package static let summary: String = "A whole app, with tabs, sheets and saved files"

  package let navigator: Navigator
  /// Returns once a search has its results.
  package private(set) var settled: @MainActor () async -> Void = {}

  private let file: SavedFile<SavedTasks>

  package var problem: (any Error)? { file.problem }

  /// `chairlift/tasks.json` in the user's data folder.
  package static var defaultFile: URL {
    let folders = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)
    return (folders.first ?? URL(filePath: ".")).appending(path: "chairlift/tasks.json")
  }

  /// `link` is the id or the title of a task to open, and `now` gives the seconds since 1970.
  package init(
    file url: URL, opening link: String? = nil, clock: any Clock<Duration> = ContinuousClock(),
    now: @escaping @MainActor () -> Int = { Int(Date().timeIntervalSince1970) }
  ) {
    file = SavedTasks.file(at: url, clock: clock)
    if let problem = file.problem, problem.blocksSaving {
      // The app takes no change that it could not save.
      navigator = Navigator(
        root: Screen("Tasks", showing: Element.text("\(problem)").color(.danger)))
      return
    }
    let placeFile = Place.file(beside: url, clock: clock)
    let state = Tasks.State(saved: file.value, place: placeFile.value)
    let store = Store(Tasks(initialState: state, stopwatch: Stopwatch(now: now)), clock: clock)
    let notices = Notices(store: store, file: file, placeProblem: placeFile.problem)
    let lists = listsScreen(store, notices: notices)
      .owning(store, store.save(\.saved, to: file), store.save(\.place, to: placeFile))
    store.send(.load(file.value))
    if let link { store.send(.open(link: link)) }

    let results = Store(TodoSearch(app: store), clock: clock)
    let search = todoSearchScreen(store, results: results, notices: notices).owning(results)
    navigator = tabs(lists: lists, search: search, store, notices: notices)
    settled = results.settled
  }
}

@MainActor
private func tabs(lists: Screen, search: Screen, _ store: StoreOf<Tasks>, notices: Notices)
  -> Navigator
{
  func stack(_ root: Screen, _ routes: KeyPath<Place, Routes<TasksRoute>>) -> Navigator {
    Navigator(root: root) {
      store.place[keyPath: routes]
    } onClose: { ids in
      store.send(.go(.closed(ids)))
    } destination: { route in
      destination(for: route, store, notices: notices)
    }
  }
  return Navigator(tabs: [
    NavigatorTab(
      Place.Tab.lists, title: "Lists", icon: .symbol("list.bullet"),
      navigator: stack(lists, \.listRoutes)),
    NavigatorTab(
      .search, title: "Search", icon: .symbol("magnifyingglass"),
      navigator: stack(search, \.searchRoutes)),
  ]) {
    store.place.tab
  } onSelect: { tab in
    store.send(.go(.showTab(tab)))
  }
}
