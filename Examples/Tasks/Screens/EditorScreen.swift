import Chairlift

/// `editor` keeps its last draft once that has gone, so the form stays whole as the sheet leaves.
@MainActor
func editorScreen(_ store: StoreOf<Tasks>, editor: Store<Draft, Draft>) -> Screen {
  let isNew = store.saved.lists[todo: editor.state.todo.id] == nil
  return Screen(isNew ? "New task" : "Edit task") {
    let (draft, lists) = (editor.state, store.saved.lists)
    let hasChanges = draft.hasChanges(from: lists)
    let save = { store.send(.saveDraft) }

    ListSection(id: "text") {
      Element.textField("Title", text: draft.todo.title, onChange: editor.set(\.todo.title))
        .focused(true).onSubmit(save)
      if hasChanges, let problem = draft.titleProblem { ProblemText(problem) }
      Element.textEditor("Notes", text: draft.todo.notes, onChange: editor.set(\.todo.notes))
    }
    ListSection(id: "plan") {
      Element.textField(
        "Due, like 2027-01-31", text: draft.todo.due, onChange: editor.set(\.todo.due)
      )
      .autocorrection(false).onSubmit(save)
      if let problem = draft.dueProblem { ProblemText(problem) }
      Element.picker(
        "Priority", selection: draft.todo.priority, options: Todo.Priority.allCases,
        onChange: editor.set(\.todo.priority))
      Element.picker(
        "List", selection: draft.listID, options: lists.ids,
        label: { lists[id: $0]?.name ?? TodoList().name }, onChange: editor.set(\.listID))
    }
    ListOption.appearance(.insetGrouped)
    ListOption.barButton("Save", isDisabled: !draft.isValid, action: save)
    if hasChanges { ListOption.onCloseAttempt { store.send(.go(.present(.confirmDiscarding))) } }
  }
}

/// A screen with a store of its own, since its text is of no use to the rest of the app.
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

private struct ProblemText: Component {
  let text: String

  init(_ text: String) {
    self.text = text
  }

  var body: Element { .text(text).textStyle(.caption).color(.danger) }
}

extension Store where State == Action {
  fileprivate func set<Value>(_ field: WritableKeyPath<State, Value>) -> (Value) -> Void {
    { [self] value in
      var new = state
      new[keyPath: field] = value
      send(new)
    }
  }
}
