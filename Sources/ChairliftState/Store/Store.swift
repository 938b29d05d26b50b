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
  let runtime: EffectRuntime
  @usableFromInline let turns: TurnQueue
  /// Takes an action from the outermost middleware onwards. It runs only during a turn.
  @usableFromInline let dispatch: (Action) -> Void
  private lazy var fields = FieldObservers<State>()
  /// Set in a scoped store, which is often a temporary: it sends to the root for as long as that lives.
  private var sendToRoot: ((Action) -> Void)?

  init(source: Source, runtime: EffectRuntime, dispatch: @escaping (Action) -> Void) {
    self.source = source
    self.runtime = runtime
    self.dispatch = dispatch
    turns = runtime.turns
  }

  /// Creates a store whose logic is the function that `makeHandler` returns.
  @usableFromInline
  convenience init(
    cell: StateCell<State>, middleware: [Middleware<State, Action>], clock: any Clock<Duration>,
    makeHandler: (EffectRuntime) -> (Action) -> Void
  ) {
    let runtime = EffectRuntime(time: Timekeeper(clock)) { cell.value }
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
    Self.noteAction()
    if turns.isBusy {
      turns.enqueue { self.dispatch(action) }
    } else {
      turns.runNow { dispatch(action) }
    }
  }

  /// Calls `receive` now, and then after every mutation, even one that leaves the state equal.
  public func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken {
    source.subscribe(receive)
  }

  /// Waits until no effect is running, long-lived ones aside, or until the task is cancelled.
  ///
  /// It waits for ever for an endless effect that is not marked ``Effect/longLived()``, and for one
  /// that sleeps on a test clock that nobody advances.
  public func settled() async {
    await runtime.settled()
  }

  /// One field of the state. An observer is invalidated only when that field changes.
  ///
  /// For a computed property, or in a scoped store, any mutation invalidates it. From a read until
  /// its next change, the field is compared after each mutation, and its old value is kept.
  public subscript<Value: Equatable>(dynamicMember field: KeyPath<State, Value>) -> Value {
    // Watching evaluates the path on later states, where a subscript or a scope might trap.
    guard sendToRoot == nil, MemoryLayout<State>.offset(of: field) != nil else {
      return state[keyPath: field]
    }
    fields.track(field, subscribe: source.subscribe)
    return source.read()[keyPath: field]
  }

  /// One field of the state. It cannot be compared, so any mutation invalidates an observer.
  public subscript<Value>(dynamicMember field: KeyPath<State, Value>) -> Value {
    state[keyPath: field]
  }

  /// A store for a child's part of the state and its own actions. It keeps this store alive.
  ///
  /// The child holds no copy, and its actions pass through this store's middleware.
  public func scope<ChildState, ChildAction>(
    state child: @escaping (State) -> ChildState, action embed: @escaping (ChildAction) -> Action
  ) -> Store<ChildState, ChildAction> {
    let parent = source
    let store = Store<ChildState, ChildAction>(
      source: .init(
        read: { child(parent.read()) }, track: parent.track,
        subscribe: { receive in parent.subscribe { receive(child($0)) } }),
      runtime: runtime, dispatch: { self.dispatch(embed($0)) })
    store.sendToRoot = { [send = weakSend] in send(embed($0)) }
    return store
  }

  /// Sends actions without keeping any store alive.
  var weakSend: (Action) -> Void { sendToRoot ?? { [weak self] in self?.send($0) } }

  /// Where each effect that is still running was made, long-lived ones aside.
  package var runningEffects: [CallSite] { runtime.runningSites }

  @usableFromInline
  static func noteAction() {
    Cause.noteAction()
  }
}
