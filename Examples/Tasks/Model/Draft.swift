import Chairlift
import Foundation

/// A task that is being edited, or is new, and the list that it is to be in.
struct Draft: Equatable, Codable, Changeable {
  var todo: Todo
  var listID: TodoList.ID
  private let original: Todo

  init(todo: Todo, listID: TodoList.ID) {
    (self.todo, self.listID, original) = (todo, listID, todo)
  }

  var titleProblem: String? { todo.title.trimmed.isEmpty ? "Give the task a title." : nil }

  var dueProblem: String? {
    let (text, day) = (todo.due.trimmed, Date.ISO8601FormatStyle().year().month().day())
    // The parser alone takes February 30th, and ignores what follows the day.
    let isDay = (try? day.parse(text)).map(day.format) == text
    return text.isEmpty || isDay ? nil : "Give a real day, like 2027-01-31."
  }

  var isValid: Bool { titleProblem == nil && dueProblem == nil }

  func hasChanges(from lists: Lists) -> Bool {
    todo != original || listID != lists.list(holding: todo.id)?.id ?? listID
  }

  /// Applies only what was edited. A draft outlives a launch, and the task may have changed since.
  func applied(to current: Todo?) -> Todo {
    var result = current ?? todo
    func apply<Value: Equatable>(_ field: WritableKeyPath<Todo, Value>) {
      if todo[keyPath: field] != original[keyPath: field] {
        result[keyPath: field] = todo[keyPath: field]
      }
    }
    for text in [\Todo.title, \.notes, \.due] { apply(text) }
    apply(\.priority)
    (result.title, result.due) = (result.title.trimmed, result.due.trimmed)
    return result
  }
}

extension Lists {
  func draft(of id: Todo.ID) -> Draft? {
    guard let list = list(holding: id), let todo = list.todos[id: id] else { return nil }
    return Draft(todo: todo, listID: list.id)
  }
}
