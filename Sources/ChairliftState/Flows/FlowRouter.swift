import ChairliftDiagnostics

/// Finds the flow for each action, and runs it as an effect.
@MainActor
final class FlowRouter<State> {
  private typealias Edit = (inout State) -> Void

  @MainActor
  private final class Run {
    var cleanUpsOwed: Int = 1
  }

  var beforeHooks: [(State, any FlowAction) -> (any FlowAction)?] = []
  var afterHooks: [(inout State, any FlowAction) -> Void] = []
  var errorHooks: [(inout State, any Error, any FlowAction) -> Void] = []

  private var flows: [ObjectIdentifier: (any FlowAction) -> Effect<Edit>] = [:]
  private var latestRuns: [ObjectIdentifier: Run] = [:]
  weak var store: FlowStore<State>?
  private let cell: StateCell<State>
  private let site: CallSite

  init(cell: StateCell<State>, site: CallSite) {
    self.cell = cell
    self.site = site
  }

  func add<Action>(_ flow: Flow<State, Action>) {
    guard flows[ObjectIdentifier(Action.self)] == nil else {
      return flow.site.report(
        "There are two flows for \(Action.self), and this second one is ignored.",
        remedy: "Put all its steps in one flow.")
    }
    flows[ObjectIdentifier(Action.self)] = { [unowned self] in effect(of: flow, for: $0 as! Action)
    }
  }

  func route(_ sent: any FlowAction) {
    var action = sent
    for hook in beforeHooks {
      guard let allowed = hook(cell.value, action) else { return }
      action = allowed
    }
    guard let flow = flows[ObjectIdentifier(type(of: action))] else {
      return site.report(
        "\(type(of: action)) was sent, but this store has no flow for it.",
        remedy: "Add `Flow(\(type(of: action)).self)` to the store.")
    }
    store?.runtime.launch(flow(action), output: apply)
  }

  private func apply(_ edit: Edit) {
    edit(&cell.value)
    cell.publish()
  }

  private func effect<Action>(of flow: Flow<State, Action>, for action: Action) -> Effect<Edit> {
    let recover: (any Error) -> Effect<Edit> = { self.recovery(from: $0, in: flow, for: action) }
    let whole: Effect<Edit> = .spawning { spawn in
      let run = Run()
      self.latestRuns[ObjectIdentifier(Action.self)] = run
      let steps = flow.steps.map { step in
        self.effect(of: step, for: action, site: flow.site) { spawn($0.catch(recover)) }
      }
      return .concat(steps).catch(recover).onEnding { ending, _ in
        self.lastEdit(of: run, flow, action, ending)
      }
    }
    return flow.cancellationID.map { whole.cancellable(id: $0) } ?? whole
  }

  private func effect<Action>(
    of step: Flow<State, Action>.Step, for action: Action, site: CallSite,
    detach: @escaping (Effect<Edit>) -> Void
  ) -> Effect<Edit> {
    func applying(_ reducers: Effect<Flow<State, Action>.Reduce>) -> Effect<Edit> {
      reducers.tryEach(site: site) { reduce, output in
        var result: Result<Void, any Error> = .success(())
        output { state in result = Result { try reduce(&state, action) } }
        try result.get()
      }
    }
    return switch step {
    case .reduce(let reduce): applying(.just(reduce))
    case .effect(isAwaited: true, let make):
      .deferred { _ in applying(make(self.cell.value, action)) }
    case .effect(isAwaited: false, let make):
      .immediate { _, _ in detach(applying(make(self.cell.value, action))) }
    case .followUp(let next):
      .immediate { _, _ in next(self.cell.value, action).map { self.store?.send($0) } }
    }
  }

  private func lastEdit<Action>(
    of run: Run, _ flow: Flow<State, Action>, _ action: Action, _ ending: Ending
  ) -> Edit? {
    let key = ObjectIdentifier(Action.self)
    if latestRuns[key] === run { latestRuns[key] = nil }
    // A step of a newer run has replaced one of these, and cleaning up now would undo its start.
    if ending == .replaced, let newer = latestRuns[key] {
      newer.cleanUpsOwed += run.cleanUpsOwed
      return nil
    }
    let hooks = ending >= .cancelled ? [] : afterHooks.map { hook in { hook(&$0, action) } }
    let edits = repeatElement(flow.cleanUps, count: run.cleanUpsOwed).joined() + hooks
    guard !edits.isEmpty else { return nil }
    return { state in
      for edit in edits { edit(&state) }
    }
  }

  private func recovery<Action>(
    from error: any Error, in flow: Flow<State, Action>, for action: Action
  ) -> Effect<Edit> {
    if let recover = flow.recover { return .just { recover(&$0, error, action) } }
    guard !errorHooks.isEmpty else {
      flow.site.report(
        "The flow for \(summary(of: action)) failed and nothing caught the error: \(error).",
        remedy: "Add `.catch` to the flow, or `FlowRule.onError` to the store.", error: error)
      return .none
    }
    return .just { [errorHooks] state in
      for hook in errorHooks { hook(&state, error, action) }
    }
  }
}
