extension Store {
  /// Creates a store whose reducer mutates the state in place.
  @inlinable
  public convenience init(
    _ state: State, middleware: [Middleware<State, Action>] = [],
    clock: any Clock<Duration> = ContinuousClock(),
    reduce: @escaping (inout State, Action) -> Void
  ) {
    let cell = StateCell(state)
    self.init(cell: cell, middleware: middleware, clock: clock) { _ in
      { action in
        reduce(&cell.value, action)
        cell.publish()
      }
    }
  }

  /// Creates a store whose reducer returns the new state. Arrays that it changes are copied.
  @_disfavoredOverload
  public convenience init(
    _ state: State, middleware: [Middleware<State, Action>] = [],
    clock: any Clock<Duration> = ContinuousClock(), reduce: @escaping (State, Action) -> State
  ) {
    self.init(state, middleware: middleware, clock: clock) { (state: inout State, action: Action) in
      state = reduce(state, action)
    }
  }
}

/// One reducer that runs each of `reducers` in order, as a single mutation.
@MainActor
public func combineReducers<State, Action>(
  _ reducers: (inout State, Action) -> Void...
) -> (inout State, Action) -> Void {
  { state, action in
    for reduce in reducers { reduce(&state, action) }
  }
}

/// One reducer that feeds the state through each of several in order.
@MainActor
@_disfavoredOverload
public func combineReducers<State, Action>(
  _ first: @escaping (State, Action) -> State, _ others: (State, Action) -> State...
) -> (State, Action) -> State {
  { state, action in others.reduce(first(state, action)) { $1($0, action) } }
}
