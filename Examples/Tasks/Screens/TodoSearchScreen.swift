import Chairlift

@MainActor
func todoSearchScreen(_ store: StoreOf<Tasks>, results: StoreOf<TodoSearch>, notices: Notices)
  -> Screen
{
  Screen("Search") {
    let (saved, found) = (store.saved, results.state)
    ListOption.searchField("Titles and notes", text: store.place.query) {
      store.send(.go(.search($0)))
    }
    for matches in found.matches {
      ListSection(id: matches.id, items: matches.todos, itemID: \.self) { id in
        if let todo = saved.lists[todo: id] { TodoRow(todo: todo, store: store) }
      }
      .header("\(saved.lists[id: matches.id]?.name ?? ""): \(tasks(matches.todos.count))")
    }
    ListOption.emptyState {
      Element.text(found.query.isEmpty ? "Search every list." : "No task has “\(found.query)”.")
        .color(.secondary)
    }
    ListOption.appearance(.insetGrouped)
    notices.problemBar
    notices.undo
    notices.lastChange
  }
}
