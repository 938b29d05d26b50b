import ChairliftDiagnostics

extension Store where Action == any FlowAction {
  /// Creates a store that runs a flow for each type of action.
  ///
  /// - Parameters:
  ///   - state: The initial state.
  ///   - middleware: What each action passes through first, in order.
  ///   - clock: The clock that effects wait on. In a test, pass a `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - flows: One ``Flow`` for each type of action, and any ``FlowRule`` hooks.
  public convenience init(
    _ state: State, middleware: [Middleware<State, Action>] = [],
    clock: any Clock<Duration> = ContinuousClock(), fileID: StaticString = #fileID,
    line: Int = #line, @ArrayBuilder<FlowRule<State>> flows: () -> [FlowRule<State>]
  ) {
    let cell = StateCell(state)
    let router = FlowRouter(cell: cell, site: CallSite(fileID, line))
    for rule in flows() { rule.install(router) }
    self.init(cell: cell, middleware: middleware, clock: clock) { _ in router.route }
    router.store = self
  }
}
