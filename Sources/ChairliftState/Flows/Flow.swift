import ChairliftDiagnostics

/// An action of a store that runs flows. Declare one struct for each.
public protocol FlowAction {}

/// A store whose logic is written as ``Flow``s, one for each type of action.
public typealias FlowStore<State> = Store<State, any FlowAction>

/// The steps that one type of action goes through.
///
/// Steps run in order, each on the store's current state, so concurrent flows lose no update.
/// Consecutive `reduce` steps are one mutation. An error stops the chain, and nothing is rolled
/// back.
@MainActor
public struct Flow<State, Action: FlowAction> {
  typealias Reduce = (inout State, Action) throws -> Void

  enum Step {
    case reduce(Reduce)
    case effect(isAwaited: Bool, (State, Action) -> Effect<Reduce>)
    case followUp((State, Action) -> (any FlowAction)?)
  }

  /// The child that each run belongs to.
  struct Owner {
    let name: (Action) -> Scope.Name
    let select: (State, Action) -> Any?
  }

  let site: CallSite
  private(set) var steps: [Step] = []
  private(set) var recover: ((inout State, any Error, Action) -> Void)?
  private(set) var cleanUps: [(inout State) -> Void] = []
  private(set) var cancellationID: AnyHashable?
  private(set) var owner: Owner?

  /// Begins the flow for a type of action.
  public init(_ type: Action.Type, fileID: StaticString = #fileID, line: Int = #line) {
    site = CallSite(fileID, line)
  }

  /// The flow's only step, if that is a mutation and the flow has no id, scope or `finally`.
  var soleMutation: Reduce? {
    guard steps.count == 1, cleanUps.isEmpty, cancellationID == nil, owner == nil,
      case .reduce(let reduce) = steps[0]
    else { return nil }
    return reduce
  }

  /// Adds a step that mutates the state in place, and is given the action.
  public func reduce(_ step: @escaping (inout State, Action) throws -> Void) -> Flow {
    adding(.reduce(step))
  }

  /// Adds a step that mutates the state and ignores the action.
  public func reduce(_ step: @escaping (inout State) throws -> Void) -> Flow {
    adding(.reduce { state, _ in try step(&state) })
  }

  /// Adds a step that is given the state and the action, and returns the new state.
  public func reduce(_ step: @escaping (State, Action) throws -> State) -> Flow {
    adding(.reduce { $0 = try step($0, $1) })
  }

  /// Adds a step that returns the new state and ignores the action.
  public func reduce(_ step: @escaping (State) throws -> State) -> Flow {
    adding(.reduce { state, _ in state = try step(state) })
  }

  /// Adds a step that runs asynchronous work, and then applies its result to the state.
  ///
  /// - Parameters:
  ///   - detached: Pass true to let the later steps start without waiting for this one.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Gets the state as it is when the step starts, and the action.
  ///   - then: Applies the result to the state as it is when the work ends.
  public func run<Value>(
    detached: Bool = false, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor (State, Action) async throws -> Value,
    then: @escaping (inout State, Value) throws -> Void = { _, _ in }
  ) -> Flow {
    effect(detached: detached) { state, action in
      .run(fileID: fileID, line: line) { send in await send(try await work(state, action)) }
    } then: {
      try then(&$0, $1)
    }
  }

  /// Adds a step that runs asynchronous work which needs neither the state nor the action.
  ///
  /// - Parameters:
  ///   - detached: Pass true to let the later steps start without waiting for this one.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Produces the result.
  ///   - then: Applies the result to the state as it is when the work ends.
  public func run<Value>(
    detached: Bool = false, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async throws -> Value,
    then: @escaping (inout State, Value) throws -> Void = { _, _ in }
  ) -> Flow {
    run(detached: detached, fileID: fileID, line: line, { _, _ in try await work() }, then: then)
  }

  /// Adds a step that runs an effect, and applies each of its outputs to the state.
  ///
  /// - Parameters:
  ///   - detached: Pass true to let the later steps start without waiting for this one.
  ///   - make: Makes the effect from the state as it is when the step starts, and the action.
  ///   - then: Applies one output to the state.
  public func effect<Value>(
    detached: Bool = false, _ make: @escaping (State, Action) -> Effect<Value>,
    then: @escaping (inout State, Value) throws -> Void
  ) -> Flow {
    adding(
      .effect(isAwaited: !detached) {
        make($0, $1).map { value in { state, _ in try then(&state, value) } }
      })
  }

  /// Adds a step that loads an ``Async`` field. A newer load of the field replaces this one.
  ///
  /// - Parameters:
  ///   - field: The field to load. It becomes `loading`, and then `success` or `failure`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Gets the action, and returns the field's value.
  public func load<Value>(
    _ field: WritableKeyPath<State, Async<Value>>, fileID: StaticString = #fileID,
    line: Int = #line, _ work: @escaping @MainActor (Action) async throws -> Value
  ) -> Flow {
    effect { state, action in
      state[keyPath: field].request(id: field, fileID: fileID, line: line) {
        try await work(action)
      }
    } then: {
      $0[keyPath: field].apply($1)
    }
  }

  /// Adds a step that loads an ``Async`` field, with work that does not need the action.
  ///
  /// A newer load of the field replaces this one.
  ///
  /// - Parameters:
  ///   - field: The field to load. It becomes `loading`, and then `success` or `failure`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Returns the field's value.
  public func load<Value>(
    _ field: WritableKeyPath<State, Async<Value>>, fileID: StaticString = #fileID,
    line: Int = #line, _ work: @escaping @MainActor () async throws -> Value
  ) -> Flow {
    load(field, fileID: fileID, line: line) { _ in try await work() }
  }

  /// Adds a step that sends a follow-up action, unless `next` returns nil.
  public func send(_ next: @escaping (State, Action) -> (any FlowAction)?) -> Flow {
    adding(.followUp(next))
  }

  /// Handles an error from any step of this flow, together with its action.
  public func `catch`(_ handle: @escaping (inout State, any Error, Action) -> Void) -> Flow {
    if recover != nil {
      site.report(
        "The flow for \(Action.self) has two `catch` steps, and only the last one runs.",
        remedy: "One `catch` gets the errors of every step, so handle them all there.")
    }
    var flow = self
    flow.recover = handle
    return flow
  }

  /// Handles an error from any step of this flow.
  public func `catch`(_ handle: @escaping (inout State, any Error) -> Void) -> Flow {
    self.catch { state, error, _ in handle(&state, error) }
  }

  /// Adds a clean-up that runs when the flow ends, whether it finished, failed or was cancelled.
  ///
  /// If a newer flow cancels this one by taking its id, the clean-up runs before that flow's first
  /// step. If a newer run of this same flow replaces only one step, as `load` does, the clean-up
  /// waits for that run to end.
  public func finally(_ cleanUp: @escaping (inout State) -> Void) -> Flow {
    var flow = self
    flow.cleanUps.append(cleanUp)
    return flow
  }

  /// Gives this flow an id. Each run first cancels whichever flow or effect already has that id.
  public func cancellable(id: some Hashable) -> Flow {
    var flow = self
    flow.cancellationID = AnyHashable(id)
    return flow
  }

  /// Adds a step that cancels whichever flow or effect has `id`.
  public func cancel(id: some Hashable) -> Flow {
    adding(.effect(isAwaited: true) { _, _ in .cancel(id: id) })
  }

  /// Adds a step which tells a list that the state has answered the edit or drop behind this
  /// action.
  ///
  /// The list then shows the state's value without waiting for the later steps. See
  /// ``Effect/answerEdit``.
  public func answerEdit() -> Flow {
    adding(.effect(isAwaited: true) { _, _ in .answerEdit })
  }

  /// Ties each run of this flow to a child in the state, such as the row that its action names.
  ///
  /// Each child has its own cancellation ids, and the steps still get the whole state. A run is
  /// cancelled when its child is removed, and its `finally` still runs.
  ///
  /// - Parameters:
  ///   - id: Returns the id of the child that an action is for.
  ///   - child: Finds that child in the state, or returns nil if it is not there.
  public func scoped<ID: Hashable, Child>(
    id: @escaping (Action) -> ID, _ child: @escaping (State, Action) -> Child?
  ) -> Flow {
    var flow = self
    flow.owner = Owner(
      name: { Scope.Name(id: id($0), stateType: ObjectIdentifier(Child.self)) },
      select: { child($0, $1).map { $0 as Any } })
    return flow
  }

  private func adding(_ step: Step) -> Flow {
    var flow = self
    if case .reduce(let second) = step, case .reduce(let first) = steps.last {
      flow.steps[steps.count - 1] = .reduce { state, action in
        try first(&state, action)
        try second(&state, action)
      }
    } else {
      flow.steps.append(step)
    }
    return flow
  }
}

extension Flow {
  /// Takes false for nil. Swift would otherwise take a `Bool` for the child, which then never goes.
  @available(*, deprecated, message: "return the child, or nil once it has gone")
  public func scoped<ID: Hashable>(
    id: @escaping (Action) -> ID, _ isPresent: @escaping (State, Action) -> Bool
  ) -> Flow {
    scoped(id: id) { isPresent($0, $1) ? true : nil }
  }
}
