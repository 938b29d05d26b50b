import ChairliftDiagnostics

/// The root of an effect, where its outputs leave the tree.
final class Outlet: Part {
  private let output: (Emission) -> Void
  private let onEnd: (Outlet) -> Void

  init(
    _ context: EffectContext, output: @escaping (Emission) -> Void,
    onEnd: @escaping (Outlet) -> Void
  ) {
    self.output = output
    self.onEnd = onEnd
    super.init(context)
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    if emission.kind != .ordinary || !context.runtime.isClosed {
      Emission.applying(emission.kind) { output(emission) }
    }
    return nil
  }

  override func didEnd() {
    onEnd(self)
  }
}

/// Changes or drops each output.
final class Transform: Part {
  private let transform: (Emission) -> Emission?

  init(_ context: EffectContext, transform: @escaping (Emission) -> Emission?) {
    self.transform = transform
    super.init(context)
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    transform(emission)
  }
}

/// Holds a key for its child.
final class Claim: Part {
  init(_ context: EffectContext, key: Scope.Key) {
    super.init(context)
    hold(key)
  }
}

/// Delivers one last output, chosen by how its child ended.
final class Finally: Part {
  private var makeLast: ((Ending, EffectContext) -> Emission?)?

  init(_ context: EffectContext, last: @escaping (Ending, EffectContext) -> Emission?) {
    makeLast = last
    super.init(context)
  }

  override func takeLastEmission(for ending: Ending) -> Emission? {
    var last = makeLast.take()?(ending, context)
    last?.kind = ending >= .cancelled ? .cancellation : .cleanUp
    return last
  }
}

/// Where an effect enters a scope. Nothing leaves it once the scope's child has gone.
final class ScopeBoundary: Part {
  private let scope: Scope

  init(_ context: EffectContext, entering scope: Scope) {
    self.scope = scope
    super.init(context)
    hold(scope.membership)
    context.runtime.watchScopes()
  }

  override func begin() {
    if scope.state == nil { cancel(as: .cancelled) } else { super.begin() }
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    scope.isGone ? nil : emission
  }
}

/// Asks after each output whether applying it threw. If so, it stops its child and fails.
final class ErrorCheck: Part {
  private let site: CallSite
  private let takeError: () -> (any Error)?
  private var ownEnding: Ending?

  init(_ context: EffectContext, site: CallSite, takeError: @escaping () -> (any Error)?) {
    self.site = site
    self.takeError = takeError
    super.init(context)
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    agenda.push(check)
    return emission
  }

  override func childDidEnd(_ child: Part, as ending: Ending) {
    finish(ownEnding ?? ending)
  }

  private func check() {
    guard let error = takeError() else { return }
    let failure = error is CancellationError ? nil : EffectFailure(error: error, site: site)
    guard isLive, ownEnding == nil else { return failure?.report() ?? () }
    ownEnding = failure == nil ? .cancelled : .failed
    failure.map(raise)
    firstChild?.cancel(as: .cancelled)
  }
}
