/// What a part of an effect inherits from the parts around it.
@MainActor
struct EffectContext {
  /// Which of the jobs inside `settled()` waits for.
  enum Awaited {
    case everything
    /// A reactor's transform: its sources never end, but a debounced action is pending work.
    case timers
    case nothing
  }

  /// Unowned, as effects must not keep their store alive. A context is used only during a turn.
  unowned let runtime: EffectRuntime
  var awaited: Awaited = .everything
  var enclosingClaims: [Claim] = []
  var ownClaims = ClaimSet()

  var cancellation: Ending? { enclosingClaims.lazy.compactMap(\.cancellation).first }

  /// Claims every id in `effect`, then starts it.
  func launch<Output>(_ effect: Effect<Output>, into sink: Sink<Output>) {
    var context = self
    context.ownClaims = ClaimSet()
    let start = effect.prepare(in: context)
    start(
      sink.onEnd {
        context.runtime.release(context.ownClaims)
        sink.end($0)
      })
  }

  /// Takes `id` from whichever other effect holds it, and returns the context inside the claim.
  func claiming(_ id: AnyHashable) -> (context: EffectContext, claim: Claim) {
    let shared =
      ownClaims.claims[id] ?? enclosingClaims.first { $0 === runtime.claims[id] }
    let claim = shared ?? Claim()
    if shared == nil {
      runtime.cancel(id, as: .replaced)
      runtime.claims[id] = claim
      ownClaims.claims[id] = claim
    }
    var context = self
    context.enclosingClaims.append(claim)
    return (context, claim)
  }
}
