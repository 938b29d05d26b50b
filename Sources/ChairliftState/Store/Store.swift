import ChairliftDiagnostics
import ChairliftSupport

/// Holds a state that changes only in answer to actions, one at a time.
///
/// Write its logic as a reducer, a ``Reactor`` or ``Flow``s. All three get the same middleware,
/// subscriptions, observation and test tools. The state is mutated in place and never copied.
@MainActor
@dynamicMemberLookup
public final class Store<State, Action>: StateHolder {
  /// How a store reaches its state, which for a scoped store is part of its parent's.
  struct Source {
    let read: () -> State
    let track: () -> Void
    let subscribe: (@escaping (State) -> Void) -> SubscriptionToken
  }

  let source: Source
  @usableFromInline let runtime: EffectRuntime
  @usableFromInline let turns: TurnQueue
  /// Takes an action from the outermost middleware onwards. It runs only during a turn.
  @usableFromInline let dispatch: (Action) -> Void
  private lazy var fields = FieldObservers<State>()
  /// Set in a scoped store.
  var link: ChildLink?
  /// Set in a scoped store, which is often a temporary. It works for as long as the root lives.
  var dispatchThroughRoot: ((Action) -> Void)?

  init(source: Source, runtime: EffectRuntime, dispatch: @escaping (Action) -> Void) {
    self.source = source
    self.runtime = runtime
    self.dispatch = dispatch
    turns = runtime.turns
    Census.count(self)
  }

  /// Creates a store whose logic is the function that `makeHandler` returns.
  @usableFromInline
  convenience init(
    cell: StateCell<State>, middleware: [Middleware<State, Action>], clock: any Clock<Duration>,
    makeHandler: (EffectRuntime) -> (Action) -> Void
  ) {
    let runtime = EffectRuntime(owner: cell, time: Timekeeper(clock))
    let source = Source(
      read: { cell.value }, track: cell.track,
      subscribe: { [turns = runtime.turns] in cell.subscribe($0, turns: turns) })
    let handle = runtime.turns.runNow { makeHandler(runtime) }
    let chain =
      middleware.isEmpty ? nil : MiddlewareChain(middleware, handle)
    self.init(source: source, runtime: runtime, dispatch: chain?.dispatch ?? handle)
    chain?.store = self
  }

  /// The current state. Reading it is tracked by Observation.
  ///
  /// Do not read it inside a reducer: the reducer has the state `inout`, and Swift traps on the
  /// overlapping access.
  public var state: State {
    source.track()
    return source.read()
  }

  /// Sends an action.
  ///
  /// If the store is idle, every mutation that needs no waiting has happened when this returns.
  /// From a subscriber, a reducer or a middleware, the action waits its turn.
  @inlinable
  public func send(_ action: Action) {
    if turns.isBusy || turns.isClosed || Cause.isListening {
      runtime.submit { self.dispatch(action) }
    } else {
      turns.runNow { dispatch(action) }
    }
  }

  /// Calls `receive` now, and then after every mutation, even one that leaves the state equal.
  public func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken {
    source.subscribe(receive)
  }

  /// Waits until the store's effects have finished, or until the task is cancelled.
  ///
  /// It does not wait for effects marked ``Effect/longLived()``, only for the values that they have
  /// already emitted. It never returns while an endless effect lacks that mark, or while an effect
  /// sleeps on a test clock that nobody advances.
  public func settled() async {
    await runtime.awaited.settled()
  }

  /// Reads one field of the state, as in `store.count`. An observer hears only when that field
  /// changes.
  ///
  /// Changes are found with `==`. In three cases an observer hears of every mutation instead: for a
  /// computed property, in a scoped store, and in a list's builder unless the field is a `Bool`, an
  /// `Int` or a `String`, or an optional, array or set of those. A list is stricter because your
  /// own `==` may leave out something that it shows.
  public subscript<Value: Equatable>(dynamicMember field: KeyPath<State, Value>) -> Value {
    let build = Build.current
    // Watching evaluates the path on later states, where a subscript or a scope might trap.
    guard link == nil, MemoryLayout<State>.offset(of: field) != nil,
      build == nil || Value.self is any ExactlyEquatable.Type
    else { return state[keyPath: field] }
    build?.noteRead(of: runtime.owner.id)
    fields.track(field, subscribe: source.subscribe)
    return source.read()[keyPath: field]
  }

  /// Reads one field of the state that is not `Equatable`. An observer hears of every mutation.
  public subscript<Value>(dynamicMember field: KeyPath<State, Value>) -> Value {
    state[keyPath: field]
  }

  /// Dispatches actions without keeping any store alive.
  var weakDispatch: (Action) -> Void {
    dispatchThroughRoot ?? { [weak self] in self?.dispatch($0) }
  }

  /// Where each effect that is still running was made, long-lived ones aside.
  package var runningEffects: [CallSite] { runtime.awaited.sites }

  /// The values that have been emitted, and are not yet in the state.
  package var backlog: Backlog { runtime.awaited.backlog }
}

extension Store: StateAccessSource {
  var stateAccess: StateAccess<State> {
    var access = StateAccess(turns: turns) { [source] in source.read() }
    access.canRead = { [turns, owner = runtime.owner] in !turns.isBusy || owner.isAnnouncing }
    access.hasUnheardChanges = { [owner = runtime.owner] in owner.isAnnouncing }
    return access
  }
}
