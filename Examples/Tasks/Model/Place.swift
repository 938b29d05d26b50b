import Chairlift
import ChairliftStorage
import Foundation

enum TasksRoute: Hashable, Codable {
  case todo(id: Todo.ID)
  case editor
  case listEditor(id: TodoList.ID)
  case confirmCompleting, confirmDeleting, confirmDiscarding, warnOfUnsaved
  case confirmDeletingList(id: TodoList.ID)
}

/// Where the user is, down to a sentence that is half typed.
struct Place: Equatable, Codable {
  enum Tab: String, Codable {
    case lists, search
  }

  enum Step {
    case push(TasksRoute)
    case present(TasksRoute)
    case back
    case closed([RouteID])
    case showTab(Tab)
    case showTodo(Todo.ID)
    case showSearch(String)
    case search(String)
    case scrolled(to: Todo.ID?)
    case edit(Draft)
    case closeEditor
  }

  var tab: Tab = .lists
  var listRoutes = Routes<TasksRoute>()
  var searchRoutes = Routes<TasksRoute>()
  var query: String = ""
  /// The first row on screen, unless the lists are at their top.
  var topTodo: Todo.ID?
  /// It is there exactly while the editor is open.
  var draft: Draft?

  private var routes: Routes<TasksRoute> {
    get { tab == .lists ? listRoutes : searchRoutes }
    set { if tab == .lists { listRoutes = newValue } else { searchRoutes = newValue } }
  }

  private var isEditorOpen: Bool {
    [listRoutes, searchRoutes].joined().contains { $0.route == .editor }
  }

  /// It has a file of its own, so that looking around never touches the user's data.
  @MainActor
  static func file(beside tasks: URL, clock: any Clock<Duration>) -> SavedFile<Place> {
    let url = URL(filePath: tasks.deletingPathExtension().path + ".place.json")
    return SavedFile(
      url, default: Place(), itemDefaults: [Todo(id: "")], version: 1, lastWriterWins: true,
      clock: clock)
  }

  mutating func take(_ step: Step) {
    switch step {
    case .push(let route): if routes.last?.route != route { routes.push(route) }
    case .present(let route): if routes.last?.route != route { routes.present(route) }
    case .back: routes.pop()
    case .closed(let ids):
      listRoutes.close(ids)
      searchRoutes.close(ids)
      if !isEditorOpen { draft = nil }
    case .showTab(let new): tab = new
    case .showTodo(let id): (tab, listRoutes, searchRoutes) = (.lists, [.todo(id: id)], [])
    case .showSearch(let text): (tab, query, listRoutes, searchRoutes) = (.search, text, [], [])
    case .search(let text): query = text
    case .scrolled(let id): topTodo = id
    case .edit(let new): draft = new
    case .closeEditor: draft = nil
    }
  }

  /// Closes the screens that have nothing to show, and opens the editor for a draft.
  mutating func follow(_ lists: Lists) {
    let stale = [listRoutes, searchRoutes].joined().filter { entry in
      switch entry.route {
      case .todo(let id): lists[todo: id] == nil
      case .editor: draft == nil
      default: false
      }
    }
    listRoutes.close(stale.map(\.id))
    searchRoutes.close(stale.map(\.id))
    if draft != nil, !isEditorOpen { routes.present(.editor) }
  }
}
