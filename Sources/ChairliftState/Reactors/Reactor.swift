/// The logic of a screen with side effects: actions become effects, whose mutations change state.
///
/// Run one with `Store(reactor)`. An action goes through the store's middleware,
/// ``transform(action:)``, ``mutate(_:state:)``, ``transform(mutation:)``, ``reduce(_:_:)`` and
/// ``transform(state:)``, in that order.
@MainActor
public protocol Reactor {
  /// What the user does.
  associatedtype Action
  /// What can happen to the state. By default, the action itself.
  associatedtype Mutation = Action
  /// What the screen shows.
  associatedtype State

  /// The state before any mutation.
  var initialState: State { get }

  /// Returns an effect that delivers the mutations for an action, now or later.
  func mutate(_ action: Action, state: State) -> Effect<Mutation>

  /// Applies one mutation to the state.
  func reduce(_ state: inout State, _ mutation: Mutation)

  /// Reshapes the stream of actions, to debounce them for instance. It is called once.
  func transform(action: Effect<Action>) -> Effect<Action>

  /// Reshapes the stream of mutations, to merge in a service's events for instance.
  func transform(mutation: Effect<Mutation>) -> Effect<Mutation>

  /// Reshapes the stream of states that the store shows, starting with the initial one.
  ///
  /// The result never feeds `mutate` or `reduce`. Because two states are then kept, each array
  /// that a mutation changes is copied.
  func transform(state: Effect<State>) -> Effect<State>
}

extension Reactor {
  /// Passes actions on unchanged. This is the default.
  public func transform(action: Effect<Action>) -> Effect<Action> { action }
  /// Passes mutations on unchanged. This is the default.
  public func transform(mutation: Effect<Mutation>) -> Effect<Mutation> { mutation }
  /// Passes states on unchanged. This is the default.
  public func transform(state: Effect<State>) -> Effect<State> { state }
}

extension Reactor where Mutation == Action {
  /// Passes each action straight to `reduce`.
  @inlinable
  public func mutate(_ action: Action, state: State) -> Effect<Mutation> { .just(action) }
}

/// The store that runs a reactor.
public typealias StoreOf<Logic: Reactor> = Store<Logic.State, Logic.Action>
