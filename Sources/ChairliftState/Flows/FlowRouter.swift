import ChairliftDiagnostics

/// Finds the flow for each action, and runs it as an effect.
@MainActor
final class FlowRouter<State> {
  private typealias Edit = (inout State) -> Void

  @MainActor
  private final class Run {
    /// How often the flow's `finally` must run: for this run, and for each that it has replaced.
    var cleanUpsOwed: Int = 1
  }

  /// What a step yields: a change to the state, or a step that the chain does not wait for.
  private enum Yield {
    case edit(Edit)
    case detached(Effect<Edit>)
  }

  /// Runs of one flow can replace one another's steps only within one scope.
  private struct Track: Hashable {
    let actionType: ObjectIdentifier
    let scope: Scope.Name?
  }

  var beforeHooks: [(State, any FlowAction) -> (any FlowAction)?] = []
  var afterHooks: [(inout State, any FlowAction) -> Void] = []
  var errorHooks: [(inout State, any Error, any FlowAction) -> Void] = []

  private var flows: [ObjectIdentifier: (any FlowAction) -> Void] = [:]
  private var latestRuns: [Track: Run] = [:]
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
    flows[ObjectIdentifier(Action.self)] = { [unowned self] in run(flow, for: $0 as! Action) }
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
    flow(action)
  }

  /// Most flows are one mutation, which needs no effect unless it throws.
  private func run<Action>(_ flow: Flow<State, Action>, for action: Action) {
    guard let reduce = flow.soleMutation, afterHooks.isEmpty else {
      return launch(effect(of: flow, for: action))
    }
    let result = Result { try reduce(&cell.value, action) }
    cell.publish()
    if case .failure(let error) = result, !(error is CancellationError) {
      launch(recovery(from: error, in: flow, for: action))
    }
  }

  private func launch(_ effect: Effect<Edit>) {
    store?.runtime.launch(effect, output: apply)
  }

  private func apply(_ edit: Edit) {
    edit(&cell.value)
    cell.publish()
  }

  private func effect<Action>(of flow: Flow<State, Action>, for action: Action) -> Effect<Edit> {
    let scope = flow.owner?.name(action)
    let track = Track(actionType: ObjectIdentifier(Action.self), scope: scope)
    let recover: (any Error) -> Effect<Edit> = { self.recovery(from: $0, in: flow, for: action) }
    let chain = Effect<Yield>.deferred { _ in
      let run = Run()
      self.latestRuns[track] = run
      return .concat(flow.steps.map { self.effect(of: $0, for: action, site: flow.site) })
        .catch { recover($0).map(Yield.edit) }
        .onEnding { ending, _ in
          self.lastEdit(of: run, on: track, flow, action, ending).map(Yield.edit)
        }
    }
    var whole: Effect<Edit> = chain.flatMap {
      switch $0 {
      case .edit(let edit): .just(edit)
      case .detached(let step): step.catch(recover)
      }
    }
    if let id = flow.cancellationID { whole = whole.cancellable(id: id) }
    guard let scope, let select = flow.owner?.select else { return whole }
    return whole.owned(by: scope, site: flow.site, passesCleanUps: true) { [cell] _ in
      select(cell.value, action)
    }
  }

  private func effect<Action>(
    of step: Flow<State, Action>.Step, for action: Action, site: CallSite
  ) -> Effect<Yield> {
    func applying<Output>(
      _ reducers: Effect<Flow<State, Action>.Reduce>, as wrap: @escaping (@escaping Edit) -> Output
    ) -> Effect<Output> {
      var thrown: (any Error)?
      let edits = reducers.map { reduce in
        wrap { state in
          do { try reduce(&state, action) } catch { thrown = error }
        }
      }
      return edits.failing(site: site) { thrown.take() }
    }
    return switch step {
    case .reduce(let reduce): applying(.just(reduce), as: Yield.edit)
    case .effect(isAwaited: true, let make):
      .deferred { _ in applying(make(self.cell.value, action), as: Yield.edit) }
    case .effect(isAwaited: false, let make):
      .deferred { _ in .just(.detached(applying(make(self.cell.value, action)) { $0 })) }
    case .followUp(let next):
      .immediate { _ in next(self.cell.value, action).map { self.store?.send($0) } }
    }
  }

  private func lastEdit<Action>(
    of run: Run, on track: Track, _ flow: Flow<State, Action>, _ action: Action, _ ending: Ending
  ) -> Edit? {
    if latestRuns[track] === run { latestRuns[track] = nil }
    // A step of a newer run has replaced one of these, and cleaning up now would undo its start.
    if ending == .replaced, let newer = latestRuns[track] {
      newer.cleanUpsOwed += run.cleanUpsOwed
      return nil
    }
    if flow.cleanUps.isEmpty, afterHooks.isEmpty { return nil }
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
