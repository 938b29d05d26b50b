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
      let todo = draft.applied(to: lists[todo: draft.todo.id])
      if lists.list(holding: todo.id)?.id != draft.listID { lists.update([todo.id]) { $0 = nil } }
      lists[creating: draft.listID].todos[id: todo.id] = todo
    case .setDone(let ids, let isDone):
      lists.update(ids) { $0?.isDone = isDone }
    case .delete(let ids):
      lists.update(ids) { $0 = nil }
    case .move(let move):
      move.apply(to: &lists, items: \.todos)
    case .nameList(let id, let name):
      lists[creating: id].name = name
    case .deleteList(let id):
      lists.remove(id: id)
    }
  }
}
