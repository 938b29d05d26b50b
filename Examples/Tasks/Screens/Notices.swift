import Chairlift
import ChairliftStorage

/// The bars that several screens share.
@MainActor
struct Notices {
  let store: StoreOf<Tasks>
  let file: SavedFile<SavedTasks>
  private let dismissed = ObservedValue<String?>(nil)

  @ListBuilder var problemBar: ListContent {
    if let problem = file.problem as? SavedFileProblem, problem.description != dismissed.state {
      ListOption.topBar {
        Element.vStack {
          Element.text(problem.description).color(.danger)
          if problem.kind == .changedElsewhere {
            Element.button("Show the other changes") {
              if let saved = try? file.reload() { store.send(.load(saved)) }
            }
          } else if [.damaged, .partlyRead].contains(problem.kind) {
            Element.button("OK") { dismissed.set(problem.description) }
          }
        }
      }
    }
  }

  @ListBuilder var undoBar: ListContent {
    if let last = store.state.history.last?.summary {
      ListOption.bottomBar { TitleRow(last) { Element.button("Undo") { store.send(.undo) } } }
    }
  }
}
