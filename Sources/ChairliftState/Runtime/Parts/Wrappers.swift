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
    context.runtime.deliver(emission.kind, from: origin) { output(emission) }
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
    emission.transformed(by: transform)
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
