import Chairlift

struct TodoRow: Component {
  let todo: Todo
  var isEditing: Bool = false
  let store: StoreOf<Tasks>

  var body: Element {
    let verb = todo.isDone ? "Reopen" : "Complete"
    let toggle = { store.send(.change(.setDone([todo.id], !todo.isDone))) }
    let icon = Element.ImageSource.symbol(todo.isDone ? "checkmark.circle.fill" : "circle")
    Element.hStack {
      if !isEditing {
        Element.button("\(verb) \(todo.title)", icon: icon, showsTitle: false, action: toggle)
      }
      Element.text(todo.title).color(todo.isDone ? .secondary : .primary)
      if todo.priority == .high { Element.text("!").color(.danger).accessibilityLabel("Urgent") }
    }
    .accessory(detail.map { .detail($0) })
    .accessory(isEditing && todo.isDone ? .checkmark : .disclosure)
    .onSelect { store.send(.go(.push(.todo(id: todo.id)))) }
    .swipeActions(edge: .leading) { RowAction(verb, color: .success, action: toggle) }
    .swipeActions {
      RowAction("Delete", icon: .symbol("trash"), isDestructive: true) {
        store.send(.change(.delete([todo.id])))
      }
    }
  }

  private var detail: String? {
    if let timer = store.saved.timers[todo.id], timer.isRunning { return timer.text }
    return todo.due.isEmpty ? nil : todo.due
  }
}
