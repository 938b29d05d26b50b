import ChairliftDiagnostics

/// Where an effect enters a scope.
final class ScopeBoundary: Part {
  private let scope: Scope
  private let site: CallSite
  /// Whether a `finally` gets out even once the child has gone.
  private let passesCleanUps: Bool
  private var wait: Job?

  init(_ context: EffectContext, entering scope: Scope, site: CallSite, passesCleanUps: Bool) {
    self.scope = scope
    self.site = site
    self.passesCleanUps = passesCleanUps
    super.init(context)
    hold(scope.membership)
    context.runtime.watchScopes()
  }

  var isWaitingForWrites: Bool { wait != nil }

  override func begin() {
    let runtime = context.runtime
    // In a view model, a write that adds or replaces the child may be on its way.
    guard let writesHaveLanded = runtime.mutated.pendingWrites else { return enter() }
    let job = Job(in: runtime, site: site, isAwaited: true, token: runtime.token())
    wait = job
    job.run(writesHaveLanded) { [weak self, weak job] _ in job?.perform { self?.enter() } }
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    !hasLostOwner || passesCleanUps && emission.kind != .ordinary ? emission : nil
  }

  override func didEnd() {
    wait.take()?.stop()
  }

  private func enter() {
    wait.take()?.stop()
    guard isLive else { return }
    if scope.state == nil { cancel(as: .cancelled) } else { super.begin() }
  }
}
