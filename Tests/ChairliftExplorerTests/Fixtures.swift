import Chairlift
import ChairliftTesting

typealias Edit<State> = (inout State) -> Void

/// A store whose actions are edits of its state.
@MainActor
func editable<State>(_ state: State, _ run: Explorer.Run) -> Store<State, Edit<State>> {
  Store(state, clock: run.clock) { (state: inout State, edit: Edit<State>) in edit(&state) }
}

@MainActor
func screen(_ title: String = "Test", @RowsBuilder rows: @escaping () -> SectionRows) -> Screen {
  Screen(title) { ListSection(id: 0, rows: rows) }
}

/// A root with a button for each route, which pushes it.
@MainActor
func stack(
  _ run: Explorer.Run, routes names: [String] = ["Detail"],
  destination: @escaping (String) -> Screen
) -> Navigator {
  let store = editable(Routes<String>(), run)
  let root = screen("Root") {
    for name in names { Element.button(name) { store.send { $0.push(name) } } }
  }
  return Navigator(root: root) {
    store.state
  } onClose: { ids in
    store.send { $0.close(ids) }
  } destination: {
    destination($0)
  }
}

/// The calls of a finding's steps, without what is around them.
func calls(_ finding: Explorer.Finding?) -> [String]? {
  finding?.steps.map {
    $0.replacing(/^await user\.(act \{ (try )?\$0\.(list\.)?)?/, with: "").replacing(
      /\ \}$/, with: "")
  }
}

struct Refusal: Error {}
