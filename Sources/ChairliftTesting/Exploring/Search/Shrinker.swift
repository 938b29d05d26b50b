/// Finds fewer and plainer steps that lead to the same failure.
@MainActor
final class Shrinker {
  private let player: Player
  private var best = Outcome(steps: [], failure: nil)

  init(player: Player) {
    self.player = player
  }

  /// The shortest run found, played as it will be pasted. Nil if the same steps do not always end alike.
  func shrink(_ failed: Outcome) async -> Outcome? {
    best = failed
    guard await repeats(.quick, times: 3) else { return nil }
    var before: [Step]
    repeat {
      before = best.steps
      await removeRuns()
      await removePairs()
      await simplifySteps()
    } while best.steps != before && !Task.isCancelled
    guard await repeats(.quick, times: 3), await repeats(.asPasted, times: 1) else { return nil }
    return best
  }

  private func repeats(_ care: Player.Care, times: Int) async -> Bool {
    for _ in 0..<times {
      let again = await player.play(best.steps, care)
      guard again.failure?.identity == best.failure?.identity,
        again.steps.elementsEqual(best.steps, by: { $0.repeats($1) })
      else { return false }
      best = again
    }
    return true
  }

  /// Keeps what was really done, if that fails alike and is simpler.
  private func attempt(_ steps: [Step]) async -> Bool {
    guard !Task.isCancelled else { return false }
    let outcome = await player.play(steps, .quick)
    guard outcome.failure?.identity == best.failure?.identity,
      outcome.steps.complexity.lexicographicallyPrecedes(best.steps.complexity)
    else { return false }
    best = outcome
    return true
  }

  /// Removes halves, then quarters, and so on down to single steps.
  private func removeRuns() async {
    var length = best.steps.count
    while length > 0 {
      var start = 0
      while start < best.steps.count {
        if await !attempt(best.steps.removing(start..<start + length)) { start += length }
      }
      length /= 2
    }
  }

  /// A step may be needless only together with another, as opening a screen is with going back.
  private func removePairs() async {
    var first = 0
    while first < best.steps.count {
      var second = first + 1
      while second < min(best.steps.count, first + 8) {
        let steps = best.steps.removing(second..<second + 1).removing(first..<first + 1)
        if await !attempt(steps) { second += 1 }
      }
      first += 1
    }
  }

  private func simplifySteps() async {
    var index = 0
    while index < best.steps.count {
      var didSimplify = false
      for steps in best.steps.variants(at: index) where !didSimplify {
        didSimplify = await attempt(steps)
      }
      if !didSimplify { index += 1 }
    }
  }
}
