import Chairlift
import ChairliftStorage
import Observation

/// What several screens say about the file and about the last change.
@MainActor @Observable
final class Notices {
  private let store: StoreOf<Tasks>
  private let file: SavedFile<SavedTasks>
  /// Something to tell once, over whatever else there is.
  private var message: String?
  private var dismissed: SavedFileProblem?
  private var warnedOf: Lists?

  init(store: StoreOf<Tasks>, file: SavedFile<SavedTasks>, placeProblem: (any Error)? = nil) {
    (self.store, self.file) = (store, file)
    let leftover = file.conflictCopies.first.map {
      "\($0.path) has changes that are not in these lists. Remove it when you have what you need."
    }
    message = leftover ?? placeProblem?.localizedDescription
  }

  @ListBuilder var problemBar: ListContent {
    if let message {
      bar(message) { Element.button("OK") { self.message = nil } }
    } else if let problem = file.problem, problem != dismissed {
      bar(problem.description) { self.choices(for: problem) }
    }
  }

  @ListBuilder var quitGuard: ListContent {
    // Only a failure that loses changes has no copy to point to.
    if let problem = file.problem, problem.copy == nil, store.saved.lists != warnedOf {
      ListOption.onCloseAttempt { [self] in
        warnedOf = store.saved.lists
        store.send(.go(.present(.warnOfUnsaved)))
      }
    }
  }

  @ListBuilder var undo: ListContent {
    if !store.state.history.isEmpty {
      ListOption.barButton("Undo", edge: .leading) { [store] in store.send(.undo) }
    }
  }

  @ListBuilder var lastChange: ListContent {
    if let summary = store.state.history.last?.summary {
      ListOption.bottomBar { Element.text(summary).color(.secondary) }
    }
  }

  private func bar(_ text: String, @ElementBuilder buttons: @escaping () -> Element) -> ListOption {
    .topBar {
      Element.hStack {
        Element.text(text).color(.danger)
        Element.spacer
        Element.vStack { buttons() }
      }
    }
  }

  @ElementBuilder private func choices(for problem: SavedFileProblem) -> Element {
    if problem.kind == .changedElsewhere {
      button("Keep mine") { [file] in try file.overwrite() }
      button("Use theirs") { [file, store] in store.send(.load(try file.reload())) }
    } else if problem.copy != nil {
      button("OK") { self.dismissed = problem }
    }
  }

  private func button(_ title: String, action: @escaping () throws -> Void) -> Element {
    .button(title) {
      do { try action() } catch { self.message = "\(error)" }
    }
  }
}
