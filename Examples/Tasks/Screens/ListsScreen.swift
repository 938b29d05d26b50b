import Chairlift

/// Every list as a section, so that a task can be dragged from one to another.
@MainActor
func listsScreen(_ store: StoreOf<Tasks>, notices: Notices) -> Screen {
  Screen("Tasks") {
    let state = store.state
    for list in state.saved.lists {
      ListSection(id: list.id, items: list.todos) {
        TodoRow(todo: $0, isEditing: state.selection != nil, store: store)
      }
      .header { ListHeader(list: list, store: store) }
      .emptyState { Element.text("No tasks").color(.secondary) }
      .selection(state.selection) { store.send(.select($0)) }
      .onMove { store.send(.change(.move($0))) }
    }
    ListOption.emptyState { Element.text("No lists").color(.secondary) }
    ListOption.appearance(.insetGrouped)
    notices.problemBar

    if let selection = state.selection {
      editMode(selection, store)
    } else {
      ListOption.barButton("Edit", edge: .leading) { store.send(.select([])) }
      ListOption.barButton("New list") { store.send(.go(.present(.listEditor(id: newID())))) }
      notices.lastChange
      notices.quitGuard
    }
    notices.undo

    ListOption.scroll(to: state.place.topTodo.map { .row($0) } ?? .top, when: "launch")
    ListOption.onScroll { position in
      let top = position.isAtTop ? nil : position.visibleIDs.first as? Todo.ID
      store.send(.go(.scrolled(to: top)))
    }
  }
}

@MainActor @ListBuilder
private func editMode(_ selection: Set<Todo.ID>, _ store: StoreOf<Tasks>) -> ListContent {
  let select = { (isWanted: (Todo) -> Bool) in
    store.send(.select(Set(store.saved.lists.todos.filter(isWanted).map(\.id))))
  }
  let complete = { store.send(.go(.present(.confirmCompleting))) }
  let delete = { store.send(.go(.present(.confirmDeleting))) }
  ListOption.editing(true)
  ListOption.title("\(selection.count) selected")
  ListOption.barButton("Done", edge: .leading) { store.send(.select(nil)) }
  ListOption.onCloseAttempt { store.send(.select(nil)) }
  ListOption.barMenu("More") {
    RowAction("Select all") { select { _ in true } }
    RowAction("Select completed") { select(\.isDone) }
    // For a keyboard, from which the bottom bar is a whole list away.
    if !selection.isEmpty {
      RowAction("Complete", action: complete)
      RowAction("Delete", isDestructive: true, action: delete)
    }
  }
  ListOption.bottomBar {
    Element.hStack {
      Element.button("Complete", action: complete)
      Element.spacer
      Element.button("Delete", action: delete).color(.danger)
    }
    .disabled(selection.isEmpty)
  }
}

private struct ListHeader: Component {
  let list: TodoList
  let store: StoreOf<Tasks>

  var body: Element {
    .hStack {
      Element.text(list.name).textStyle(.headline)
      Element.text("\(list.todos.count)").color(.secondary)
      Element.spacer
      Element.button("Add to \(list.name)", icon: .symbol("plus"), showsTitle: false) {
        store.send(.go(.edit(Draft(todo: Todo(id: newID()), listID: list.id))))
      }
      Element.button("Edit \(list.name)", icon: .symbol("pencil"), showsTitle: false) {
        store.send(.go(.present(.listEditor(id: list.id))))
      }
    }
  }
}
