extension Store {
  /// Creates a store that runs a reactor. Its transforms start now, and last as long as the store.
  ///
  /// - Parameters:
  ///   - reactor: The store's logic, which also gives the initial state.
  ///   - middleware: What each action passes through first, in order.
  ///   - clock: The clock that effects wait on. In a test, pass a `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  @inlinable
  public convenience init<Logic: Reactor>(
    _ reactor: Logic, middleware: [Middleware<State, Action>] = [],
    clock: any Clock<Duration> = ContinuousClock(),
    fileID: StaticString = #fileID, line: Int = #line
  ) where Logic.State == State, Logic.Action == Action {
    let shown = StateCell(reactor.initialState)
    self.init(cell: shown, middleware: middleware, clock: clock) { runtime in
      let pipes = Pipes(runtime: runtime, fileID: fileID, line: line)
      let show = pipes.connect(reactor.transform(state:)) {
        shown.value = $0
        shown.publish()
      }
      let reduced = show == nil ? shown : StateCell(reactor.initialState)
      pipes.findScopes(in: reduced)
      show?(reduced.value)

      let reduce: (Logic.Mutation) -> Void = {
        reactor.reduce(&reduced.value, $0)
        show?(reduced.value)
        reduced.publish()
      }
      let apply =
        pipes.connect(reactor.transform(mutation:), to: reduce) ?? reduce

      let mutate: (Action) -> Void = { [unowned runtime] in
        let effect = reactor.mutate($0, state: reduced.value)
        switch effect.storage {
        case .none: break
        case .just(let mutation): apply(mutation)
        case .several(let mutations):
          for mutation in mutations where runtime.takesMutations { apply(mutation) }
        case .plan: runtime.launch(effect, output: apply)
        }
      }
      return pipes.connect(reactor.transform(action:), carriesWrites: false, to: mutate) ?? mutate
    }
  }
}
