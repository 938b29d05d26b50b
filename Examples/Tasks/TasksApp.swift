import Chairlift
import ChairliftStorage
import Foundation

/// The tasks app, ready for any host. It saves for as long as its navigator is shown.
@MainActor
package struct TasksApp {
  package struct BadLink: Error, CustomStringConvertible {
    package let description: String
  }

  package static let summary: String = "A whole app, with tabs, sheets and a saved file"

  private let file: SavedFile<SavedTasks>
  private let store: StoreOf<Tasks>
  private let results: StoreOf<TodoSearch>

  /// `now` gives the seconds since 1970.
  package init(
    file url: URL, clock: any Clock<Duration> = ContinuousClock(),
    now: @escaping @MainActor () -> Int = { Int(Date().timeIntervalSince1970) }
  ) {
    file = SavedTasks.file(at: url, clock: clock)
    store = Store(Tasks(stopwatch: Stopwatch(now: now)), clock: clock)
    store.send(.load(file.value))
    results = Store(TodoSearch(app: store), clock: clock)
  }

  /// `chairlift/tasks.json` in the user's data folder.
  package static var defaultFile: URL {
    let folders = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)
    return (folders.first ?? URL(filePath: ".")).appending(path: "chairlift/tasks.json")
  }

  /// Starts saving. Call it once.
  package func makeNavigator() -> Navigator {
    if let obstacle {
      return Navigator(root: Screen("Tasks", showing: Element.text("\(obstacle)").color(.danger)))
    }
    let notices = Notices(store: store, file: file)
    let lists = listsScreen(store, notices: notices).owning(store.save(\.saved, to: file), store)
    let search = todoSearchScreen(store, results: results, notices: notices).owning(results)
    func stack(_ root: Screen, _ routes: KeyPath<Place, Routes<TasksRoute>>) -> Navigator {
      Navigator(root: root) {
        store.saved.place[keyPath: routes]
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
      store.saved.place.tab
    } onSelect: { tab in
      store.send(.go(.showTab(tab)))
    }
  }

  /// A deep link to the task that has this id, or else this title.
  package func open(_ link: String) throws(BadLink) {
    // What is wrong with the file matters more, and may be why the task is not there.
    guard obstacle == nil else { return }
    let lists = store.saved.lists
    let ids =
      lists[todo: link] != nil
      ? [link] : lists.todos.filter { $0.title.lowercased() == link.lowercased() }.map(\.id)
    guard let id = ids.first else {
      guard file.problem == nil else { return }
      throw BadLink(description: "no task has the id or title \(link.debugDescription)")
    }
    guard ids.count == 1 else {
      throw BadLink(
        description: "\(ids.count) tasks have that title; use an id, such as \(id.debugDescription)"
      )
    }
    store.send(.go(.showTodo(id)))
  }

  /// Returns once a search has its results.
  package func settled() async { await results.settled() }

  /// Why no change could be saved. The app then takes none.
  private var obstacle: SavedFileProblem? {
    (file.problem as? SavedFileProblem).flatMap { $0.blocksSaving ? $0 : nil }
  }
}
