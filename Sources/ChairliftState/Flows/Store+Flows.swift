import ChairliftDiagnostics

extension Store where Action == any FlowAction {
  /// Creates a store that runs a flow for each type of action.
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
