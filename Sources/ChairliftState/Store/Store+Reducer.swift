extension Store {
  /// Creates a store whose reducer mutates the state in place.
  ///
  /// - Parameters:
  ///   - state: The initial state.
  ///   - middleware: What each action passes through first, in order.
  ///   - clock: The clock that effects wait on. In a test, pass a `TestClock`.
  ///   - reduce: Changes the state for one action.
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
  ///
  /// - Parameters:
  ///   - state: The initial state.
  ///   - middleware: What each action passes through first, in order.
  ///   - clock: The clock that effects wait on. In a test, pass a `TestClock`.
  ///   - reduce: Returns the state after one action.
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

/// Combines reducers that mutate the state into one, which runs them in order as one mutation.
@MainActor
public func combineReducers<State, Action>(
  _ reducers: (inout State, Action) -> Void...
) -> (inout State, Action) -> Void {
  { state, action in
    for reduce in reducers { reduce(&state, action) }
  }
}

/// Combines reducers that return a new state into one, which passes each one's result to the next.
@MainActor
@_disfavoredOverload
public func combineReducers<State, Action>(
  _ first: @escaping (State, Action) -> State, _ others: (State, Action) -> State...
) -> (State, Action) -> State {
  { state, action in others.reduce(first(state, action)) { $1($0, action) } }
}
