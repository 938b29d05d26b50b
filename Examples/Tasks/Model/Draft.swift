import Chairlift
import Foundation

/// A task that is being edited, or is new, and the list that it is to be in.
struct Draft: Equatable, Codable, Changeable {
  var todo: Todo
  var listID: TodoList.ID

  var titleProblem: String? { todo.title.trimmed.isEmpty ? "Give the task a title." : nil }

  var dueProblem: String? {
    let (text, day) = (todo.due.trimmed, Date.ISO8601FormatStyle().year().month().day())
    // The parser alone takes February 30th, and ignores what follows the day.
    let isDay = (try? day.parse(text)).map(day.format) == text
    return text.isEmpty || isDay ? nil : "Give a real day, like 2027-01-31."
  }

  var isValid: Bool { titleProblem == nil && dueProblem == nil }

  /// The task as it is to be kept.
  var finished: Todo {
    var finished = todo
    (finished.title, finished.due) = (todo.title.trimmed, todo.due.trimmed)
    return finished
  }

  func hasChanges(from lists: Lists) -> Bool {
    self != lists.draft(of: todo.id) ?? Draft(todo: Todo(id: todo.id), listID: listID)
  }
}

extension Lists {
  func draft(of id: Todo.ID) -> Draft? {
    guard let list = list(holding: id), let todo = list.todos[id: id] else { return nil }
    return Draft(todo: todo, listID: list.id)
  }
}
