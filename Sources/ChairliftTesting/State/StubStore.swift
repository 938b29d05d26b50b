import ChairliftState

/// A store with no logic, for testing a view: it records actions, and the test sets the state.
@MainActor
public final class StubStore<State, Action> {
  private enum Input {
    case action(Action)
    case state(State)
  }

  @MainActor
  private final class Record {
    var actions: [Action] = []
  }

  /// The store to give to the view.
  public let store: Store<State, Action>
  private let backing: Store<State, Input>
  private let record = Record()

  /// Creates a stub that shows `state`.
  public init(_ state: State) {
    let recorder = Middleware<State, Input> { [record] _, input, next in
      if case .action(let action) = input { record.actions.append(action) } else { next(input) }
    }
    backing = Store(state, middleware: [recorder]) { (state: inout State, input: Input) in
      if case .state(let new) = input { state = new }
    }
    store = backing.scope(state: { $0 }, action: Input.action)
  }

  /// The actions sent so far, oldest first.
  public var actions: [Action] { record.actions }

  /// The state that the store shows. Setting it notifies subscribers and observers.
  public var state: State {
    get { backing.state }
    set { backing.send(.state(newValue)) }
  }
}
