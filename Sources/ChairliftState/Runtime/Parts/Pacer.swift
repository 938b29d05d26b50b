import ChairliftDiagnostics
import ChairliftSupport

/// Holds outputs back until they are due, for `delay`, `debounceOutputs` and `throttleOutputs`.
///
/// Its children are the outputs that it holds, oldest first, and then its operand.
final class Pacer: Part {
  enum Policy {
    case delay, debounce, throttle
  }

  private let policy: Policy
  private let period: Duration
  private let site: CallSite
  private var timer: Job?
  private var windowEnd: Duration = .zero
  private var hasOperand: Bool = true
  private var worst: Ending = .finished

  init(_ context: EffectContext, _ policy: Policy, period: Duration, site: CallSite) {
    self.policy = policy
    self.period = period.asWait
    self.site = site
    super.init(context)
  }

  private var oldest: HeldOutput? { firstChild as? HeldOutput }
  private var now: Duration { context.runtime.time.now() }

  override func begin() {
    firstChild?.isOperand = true
    super.begin()
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    if emission.kind == .cancellation || !isLive {
      guard oldest != nil else { return emission }
      agenda.push { self.emit(emission) }
      flush()
      return nil
    }
    var tokens: [Cause.Token] = []
    if policy != .delay, let newest = lastChild?.previous as? HeldOutput, newest.isDroppable {
      // A newer state has the dropped one in it, and so answers its edits.
      if context.carriesWrites { tokens = newest.takeTokens() }
      newest.discard()
    }
    let now = now
    if policy == .throttle, now >= windowEnd, oldest == nil {
      windowEnd = now + period
      updateTimer()
      return emission
    }
    let keys =
      origin.keys
      + origin.context.keyHolders.prefix { $0 !== context.keyHolder }.flatMap { $0.keys }
    let held = HeldOutput(
      context, emission, due: policy == .throttle ? windowEnd : now + period, keys: keys,
      inheriting: tokens)
    append(held, before: lastChild)
    held.start()
    updateTimer()
    return nil
  }

  override func childDidEnd(_ child: Part, as ending: Ending) {
    // While the operand runs, it alone says how the effect is going.
    if child.isOperand || !hasOperand { worst = max(worst, ending) }
    if child.isOperand { hasOperand = false }
    guard firstChild != nil else { return finish(worst) }
    updateTimer()
    if child.isOperand, ending != .finished { flush() }
  }

  override func didEnd() {
    timer.take()?.stop()
  }

  /// Delivers all that is held now, since an error or a cancellation must not overtake it.
  func flush() {
    guard let oldest else { return }
    agenda.push(flush)
    oldest.finish(.finished)
  }

  /// One timer serves all outputs. If a newer one has put the deadline off, it fires and is set again.
  private func updateTimer() {
    guard let due = oldest?.due else { return timer.take()?.stop() ?? () }
    guard timer == nil else { return }
    let time = context.runtime.time
    let job = Job(
      in: context.runtime, site: site, isAwaited: context.awaited != .nothing, token: nil)
    timer = job
    job.run { [weak self, weak job] in
      try await time.sleepUntil(due)
      while !Task.isCancelled, self?.deliverBurst(dueBy: due, on: job) == true {
        await time.yield()
      }
    } then: { [weak self, weak job] _ in
      job?.perform {
        guard let self, self.timer === job else { return }
        self.timer.take()?.stop()
        self.updateTimer()
      }
    }
  }

  /// Returns whether more may be due.
  private func deliverBurst(dueBy deadline: Duration, on job: Job?) -> Bool {
    for _ in 0..<burstLimit {
      guard let job, timer === job, job.isRunning, let held = oldest, held.due <= max(deadline, now)
      else { return false }
      windowEnd = held.due + period
      Cause.resume(held.tokens.last) { job.perform { held.finish(.finished) } }
    }
    return true
  }
}
