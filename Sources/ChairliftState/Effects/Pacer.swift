import ChairliftDiagnostics
import ChairliftSupport

/// Holds outputs back until they are due, for `delay`, `debounce` and `throttle`.
@MainActor
final class Pacer<Output> {
  enum Policy {
    case delay, debounce, throttle
  }

  private let policy: Policy
  private let period: Duration
  private let context: EffectContext
  private let site: CallSite
  private let sink: Sink<Output>
  private var held: ArraySlice<(due: Duration, output: Output, cause: Cause?)> = []
  /// Weak, because the timer's sink holds this pacer.
  private weak var timer: Job<Void>?
  private var isStoppingTimer: Bool = false
  private var windowEnd: Duration?
  private var upstreamEnding: Ending?

  init(
    _ policy: Policy, _ period: Duration, context: EffectContext, site: CallSite,
    sink: Sink<Output>
  ) {
    self.policy = policy
    self.period = period
    self.context = context
    self.site = site
    self.sink = sink
  }

  func receive(_ output: Output) {
    // Only a `finally` speaks after cancellation, and it must not come late.
    guard context.cancellation == nil else { return sink.output(output) }
    let now = context.runtime.time.now()
    if policy != .delay { dropHeld() }
    if policy == .throttle, now >= windowEnd ?? now { return deliver(output, at: now) }
    held.append((policy == .throttle ? windowEnd ?? now : now + period, output, Cause.current))
    startTimerIfNeeded()
  }

  /// What came before an error is not left to arrive after it.
  func fail(_ failure: EffectFailure) {
    let earlier = held.map(\.output)
    dropHeld()
    for output in earlier { deliver(output, at: context.runtime.time.now()) }
    sink.fail(failure)
  }

  func upstreamDidEnd(_ ending: Ending) {
    upstreamEnding = ending
    if ending >= .cancelled { dropHeld() }
    endIfDone()
  }

  private func startTimerIfNeeded() {
    guard timer == nil, let due = held.first?.due else { return }
    timer = context.startTimer(until: due, site: site) { [self] ending in
      timer = nil
      guard !isStoppingTimer else { return }
      if ending != .finished {
        held = []
        upstreamEnding = upstreamEnding.map { max($0, ending) }
      }
      while let next = held.first, next.due <= max(due, context.runtime.time.now()) {
        held.removeFirst()
        Cause.resume(next.cause) { deliver(next.output, at: next.due) }
      }
      // A slice keeps what was removed from it.
      if held.isEmpty { held = [] }
      startTimerIfNeeded()
      endIfDone()
    }
  }

  private func deliver(_ output: Output, at time: Duration) {
    windowEnd = time + period
    sink.output(output)
  }

  private func dropHeld() {
    held = []
    isStoppingTimer = true
    timer?.end(.cancelled)
    isStoppingTimer = false
  }

  private func endIfDone() {
    if held.isEmpty, let ending = upstreamEnding.take() { sink.end(ending) }
  }
}
