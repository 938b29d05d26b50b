import Chairlift

/// It keeps its own text, which is of no use to the rest of the app until it is saved.
@MainActor
func listEditorScreen(_ store: StoreOf<Tasks>, id: TodoList.ID) -> Screen {
  let original = store.saved.lists[id: id]
  let text = ObservedValue(original?.name ?? "")
  return Screen(original == nil ? "New list" : "Edit list") {
    let name = text.state.trimmed
    let isTaken = store.saved.lists.contains { $0.name == name && $0.id != id }
    let isValid = !name.isEmpty && !isTaken
    let save = {
      guard isValid else { return }
      store.send(.change(.nameList(id, name)))
      store.send(.go(.back))
    }

    ListSection(id: "name") {
      Element.textField("Name", text: text.state) { text.set($0) }.focused(true).onSubmit(save)
      if isTaken { ProblemText("Another list has that name.") }
    }
    if original != nil {
      ListSection(id: "delete") {
        Element.button("Delete list") { store.send(.go(.present(.confirmDeletingList(id: id)))) }
          .color(.danger)
      }
    }
    ListOption.appearance(.insetGrouped)
    ListOption.barButton("Save", isDisabled: !isValid, action: save)
  }
}
