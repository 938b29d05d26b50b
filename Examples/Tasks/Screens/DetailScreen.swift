import Chairlift

@MainActor
func detailScreen(_ store: StoreOf<Tasks>, id: Todo.ID, notices: Notices) -> Screen {
  Screen("Task") {
    let saved = store.saved
    if let draft = saved.lists.draft(of: id) {
      facts(of: draft.todo, in: saved.lists[id: draft.listID], store)
      ListSection(id: "timer") {
        TimerRow(timer: saved.timers[id, default: .init()]) { store.send(.stopwatch(id, $0)) }
          .disabled(draft.todo.isDone)
      }
      ListSection(id: "delete") {
        Element.button("Delete task") { store.send(.change(.delete([id]))) }.color(.danger)
      }
      ListOption.barButton("Edit") { store.send(.go(.edit(draft))) }
    }
    ListOption.appearance(.insetGrouped)
    notices.problemBar
  }
}

@MainActor
private func facts(of todo: Todo, in list: TodoList?, _ store: StoreOf<Tasks>) -> ListSection {
  ListSection(id: "facts") {
    Element.text(todo.title).textStyle(.headline)
    if !todo.notes.isEmpty { Element.text(todo.notes) }
    Element.text("List").accessory(.detail(list?.name ?? ""))
    Element.text("Priority").accessory(.detail(todo.priority.rawValue))
    if !todo.due.isEmpty { Element.text("Due").accessory(.detail(todo.due)) }
    Element.toggle("Completed", isOn: todo.isDone) { store.send(.change(.setDone([todo.id], $0))) }
  }
}

private struct TimerRow: Component {
  let timer: Stopwatch.State
  let send: (Stopwatch.Action) -> Void

  var body: Element {
    .hStack {
      Element.text("Time spent")
      Element.spacer
      Element.text(timer.text).color(timer.isRunning ? .accent : .secondary)
      Element.button(timer.isRunning ? "Stop" : "Start") { send(timer.isRunning ? .stop : .start) }
    }
  }
}
