import Chairlift

/// What each route shows, in either tab.
@MainActor @DestinationBuilder
func destination(for route: TasksRoute, _ store: StoreOf<Tasks>, notices: Notices)
  -> RouteDestination
{
  let selection = store.state.selection ?? []
  let finishEditing = { (change: Change) in
    store.send(.select(nil))
    store.send(.change(change))
  }
  switch route {
  case .todo(let id):
    detailScreen(store, id: id, notices: notices)
  case .editor:
    if let editor = store.scope(ifPresent: \.place.draft, action: { .go(.edit($0)) }) {
      editorScreen(store, editor: editor)
    }
  case .listEditor(let id):
    listEditorScreen(store, id: id)
  case .confirmCompleting:
    Dialog("Complete \(tasks(selection.count))?", style: .actionSheet) {
      RowAction("Complete") { finishEditing(.setDone(selection, true)) }
    }
  case .confirmDeleting:
    Dialog("Delete \(tasks(selection.count))?", style: .actionSheet) {
      RowAction("Delete", isDestructive: true) { finishEditing(.delete(selection)) }
    }
  case .confirmDiscarding:
    Dialog("Discard changes?", cancel: "Keep editing") {
      RowAction("Discard", isDestructive: true) { store.send(.go(.closeEditor)) }
    }
  case .warnOfUnsaved:
    Dialog("Your latest changes are not saved", message: "If you quit again now, they are lost.")
  case .confirmDeletingList(let id):
    Dialog("Delete this list and its \(tasks(store.saved.lists[id: id]?.todos.count ?? 0))?") {
      RowAction("Delete", isDestructive: true) {
        store.send(.go(.back))
        store.send(.change(.deleteList(id)))
      }
    }
  }
}
