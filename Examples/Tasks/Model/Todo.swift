import Chairlift
import Foundation

/// One task. Swift has taken the name `Task`.
struct Todo: Identifiable, Equatable, Codable {
  enum Priority: String, CaseIterable, Codable {
    case low, normal, high
  }

  var id: String
  var title: String = ""
  var notes: String = ""
  /// A day such as "2027-01-31", or empty.
  var due: String = ""
  var priority: Priority = .normal
  var isDone: Bool = false
}

struct TodoList: Identifiable, Equatable, Codable {
  let id: String
  var name: String = "Tasks"
  var todos: IdentifiedList<Todo> = []
}

func newID() -> String { UUID().uuidString }

/// Versions of an `IdentifiedList` share what they have in common, so edits and undo cost little.
typealias Lists = IdentifiedList<TodoList>

extension Lists {
  var todos: some Sequence<Todo> { lazy.flatMap(\.todos) }

  func list(holding id: Todo.ID) -> TodoList? {
    first { $0.todos.contains(id: id) }
  }

  /// Setting nil removes the task.
  subscript(todo id: Todo.ID) -> Todo? {
    get { list(holding: id)?.todos[id: id] }
    set {
      guard let listID = list(holding: id)?.id else { return }
      self[id: listID]?.todos[id: id] = newValue
    }
  }

  /// Gives a new id to each task that has one of an earlier list's, as a copy made by hand would.
  mutating func separateCopies() {
    var seen: Set<Todo.ID> = []
    for list in self {
      for todo in list.todos where !seen.insert(todo.id).inserted {
        self[id: list.id]?.todos[id: todo.id]?.id = newID()
      }
    }
  }
}
