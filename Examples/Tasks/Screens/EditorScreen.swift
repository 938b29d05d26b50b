import Chairlift

/// `editor` keeps its last draft once that has gone, so the form stays whole as the sheet leaves.
@MainActor
func editorScreen(_ store: StoreOf<Tasks>, editor: Store<Draft, Draft>) -> Screen {
  let isNew = store.saved.lists[todo: editor.state.todo.id] == nil
  func set<Value>(_ field: WritableKeyPath<Draft, Value>) -> (Value) -> Void {
    { value in editor.send(editor.state.copy { $0[keyPath: field] = value }) }
  }
  return Screen(isNew ? "New task" : "Edit task") {
    let (draft, lists) = (editor.state, store.saved.lists)
    let hasChanges = draft.hasChanges(from: lists)
    let save = { store.send(.saveDraft) }

    ListSection(id: "text") {
      Element.textField("Title", text: draft.todo.title, onChange: set(\.todo.title))
        .focused(true).onSubmit(save)
      if hasChanges, let problem = draft.titleProblem { ProblemText(problem) }
      Element.textEditor("Notes", text: draft.todo.notes, onChange: set(\.todo.notes))
    }
    ListSection(id: "plan") {
      Element.textField(
        "Due, like 2027-01-31", text: draft.todo.due, onChange: set(\.todo.due)
      )
      .autocorrection(false).onSubmit(save)
      if let problem = draft.dueProblem { ProblemText(problem) }
      Element.picker(
        "Priority", selection: draft.todo.priority, options: Todo.Priority.allCases,
        onChange: set(\.todo.priority))
      Element.picker(
        "List", selection: draft.listID, options: lists.ids,
        label: { lists[creating: $0].name }, onChange: set(\.listID))
    }
    ListOption.appearance(.insetGrouped)
    ListOption.barButton("Save", isDisabled: !draft.isValid, action: save)
    if hasChanges { ListOption.onCloseAttempt { store.send(.go(.present(.confirmDiscarding))) } }
  }
}
