import ChairliftDiagnostics
import ChairliftSupport

/// Owns the running effects of one store or view model, their cancellation ids and their clock.
@MainActor
@usableFromInline
final class EffectRuntime {
  let turns = TurnQueue()
  let time: Timekeeper
  /// Effects are generic over their output alone, so they reach the state through `Any`.
  let currentState: () -> Any
  var claims: [AnyHashable: Claim] = [:]
  /// When each throttled id may run again.
  var throttleWindows: [AnyHashable: Duration] = [:]

  private var jobs: [Int: any RunningJob] = [:]
  private var nextJobID: Int = 0
  private var awaitedCount: Int = 0
  private let becameIdle = Condition()

  init(time: Timekeeper, currentState: @escaping () -> Any) {
    self.time = time
    self.currentState = currentState
  }

  var isSettled: Bool { awaitedCount == 0 }

  /// Where each effect that `settled()` would wait for was made.
  var runningSites: [CallSite] {
    jobs.sorted { $0.key < $1.key }.filter(\.value.isAwaited).map(\.value.site)
  }

  func settled() async {
    await becameIdle.wait { isSettled }
  }

  /// Starts `effect`. Call it only during a turn.
  @usableFromInline
  func launch<Output>(_ effect: Effect<Output>, output: @escaping (Output) -> Void) {
    EffectContext(runtime: self).launch(effect, into: Sink(output: output))
  }

  func add(_ job: any RunningJob) -> Int {
    nextJobID += 1
    jobs[nextJobID] = job
    if job.isAwaited { awaitedCount += 1 }
    return nextJobID
  }

  func remove(_ id: Int) {
    guard jobs.removeValue(forKey: id)?.isAwaited == true else { return }
    awaitedCount -= 1
    if isSettled { becameIdle.signal() }
  }

  func cancel(_ id: AnyHashable, as ending: Ending) {
    if let claim = claims.removeValue(forKey: id) { cancel(claim, as: ending) }
  }

  func cancel(_ claim: Claim, as ending: Ending) {
    claim.cancellation = ending
    for jobID in claim.jobIDs.sorted() { jobs[jobID]?.end(ending) }
  }

  func release(_ set: ClaimSet) {
    for (id, claim) in set.claims where claims[id] === claim { claims[id] = nil }
  }
}
