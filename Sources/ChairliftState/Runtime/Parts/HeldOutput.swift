import ChairliftSupport

/// An output that waits in a pacer. It holds the ids and scopes that it came through, so cancelling
/// one of those drops it, even if the effect that made it has finished.
final class HeldOutput: Part {
  let due: Duration
  private(set) var tokens: [Cause.Token]
  private var emission: Emission?

  init(
    _ context: EffectContext, _ emission: Emission, due: Duration, keys: [Scope.Key],
    inheriting tokens: [Cause.Token]
  ) {
    self.emission = emission
    self.due = due
    self.tokens = tokens
    super.init(context)
    for key in Set(keys) { hold(key) }
    guard context.awaited != .nothing else { return }
    let runtime = context.runtime
    let token =
      context.carriesWrites ? Cause.current?.token(forWriteTo: runtime.owner.id) : runtime.token()
    if let token { self.tokens.append(token) }
  }

  var isDroppable: Bool { emission?.kind == .ordinary }

  func takeTokens() -> [Cause.Token] {
    defer { tokens = [] }
    return tokens
  }

  override func takeLastEmission(for ending: Ending) -> Emission? {
    guard let emission = emission.take(), !hasLostOwner else { return nil }
    return ending == .finished ? emission : emission.cancelled
  }

  override func didEnd() {
    for token in takeTokens() { context.runtime.releaseAfterTurn(token) }
  }
}
