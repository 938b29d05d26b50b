import Chairlift

/// Something done to the lists, which can be undone.
enum Change {
  case save(Draft)
  case setDone(Set<Todo.ID>, Bool)
  case delete(Set<Todo.ID>)
  case move(RowMove<Todo.ID>)
  case nameList(TodoList.ID, String)
  case deleteList(TodoList.ID)

  var summary: String {
    switch self {
    case .save: "Saved a task."
    case .setDone(let ids, let isDone): "\(isDone ? "Completed" : "Reopened") \(tasks(ids.count))."
    case .delete(let ids): "Deleted \(tasks(ids.count))."
    case .move: "Moved a task."
    case .nameList: "Saved a list."
    case .deleteList: "Deleted a list."
    }
  }

  func apply(to lists: inout Lists) {
    switch self {
    case .save(let draft):
      if lists.list(holding: draft.todo.id)?.id != draft.listID { lists[todo: draft.todo.id] = nil }
      // This adds nothing if the list is there, and likewise below.
      lists.append(TodoList(id: draft.listID))
      lists[id: draft.listID]?.todos[id: draft.todo.id] = draft.finished
    case .setDone(let ids, let isDone):
      for id in ids { lists[todo: id]?.isDone = isDone }
    case .delete(let ids):
      for id in ids { lists[todo: id] = nil }
    case .move(let move):
      move.apply(to: &lists, items: \.todos)
    case .nameList(let id, let name):
      lists.append(TodoList(id: id))
      lists[id: id]?.name = name
    case .deleteList(let id):
      lists.remove(id: id)
    }
  }
}

/// "1 task", or "2 tasks".
func tasks(_ count: Int) -> String {
  count == 1 ? "1 task" : "\(count) tasks"
}
