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

/// "1 task", or "2 tasks".
func tasks(_ count: Int) -> String { count == 1 ? "1 task" : "\(count) tasks" }

/// Versions of an `IdentifiedList` share what they have in common, so edits and undo cost little.
typealias Lists = IdentifiedList<TodoList>

extension Lists {
  var todos: some Sequence<Todo> { lazy.flatMap(\.todos) }

  func list(holding id: Todo.ID) -> TodoList? {
    first { $0.todos.contains(id: id) }
  }

  subscript(todo id: Todo.ID) -> Todo? { list(holding: id)?.todos[id: id] }

  /// The task that has this id, or else the only one that has this title.
  func todo(named name: String) -> Todo? {
    if let todo = self[todo: name] { return todo }
    let titled = todos.filter { $0.title.lowercased() == name.lowercased() }
    return titled.count == 1 ? titled[0] : nil
  }

  /// The list with this id, or a new one.
  subscript(creating id: TodoList.ID) -> TodoList {
    get { self[id: id] ?? TodoList(id: id) }
    set { self[id: id] = newValue }
  }

  /// Edits some tasks, wherever they are. One that is set to nil is removed.
  mutating func update(_ ids: Set<Todo.ID>, _ edit: (inout Todo?) -> Void) {
    for var list in self {
      let own =
        ids.count < list.todos.count
        ? ids.filter(list.todos.contains(id:)) : ids.intersection(list.todos.ids)
      for id in own { edit(&list.todos[id: id]) }
      if !own.isEmpty { self[id: list.id] = list }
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
