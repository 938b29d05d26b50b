import Dispatch

/// Counts what is on its way to the main actor, such as emitted values and queued writes, so that a
/// test can wait for it.
package final class Backlog: Sendable {
  /// One thing on its way. It has arrived when this is freed.
  package final class Entry: Sendable {
    private let backlog: Backlog
    private let round: Int
    private let outer: Entry?

    fileprivate init(in backlog: Backlog, round: Int, outer: Entry?) {
      self.backlog = backlog
      self.round = round
      self.outer = outer
    }

    deinit {
      backlog.leave(round)
    }
  }

  private typealias Waiter = (round: Int, continuation: AsyncStream<Void>.Continuation)

  private enum State {
    case clear, waiting, restless
  }

  private struct Tally {
    /// Each wait starts a new round, and is for the entries of the earlier ones.
    var round: Int = 1
    var counts: [Int: Int] = [:]
    var followUpCount: Int = 0
    /// How often an entry has been made or freed.
    var changeCount: Int = 0
    var waiters: [Waiter] = []
  }

  /// The round of follow-ups, which is earlier than any wait.
  private static let followUpRound: Int = 0

  /// A producer that never rests must not hold a test up for ever.
  private static let passLimit: Int = 500
  private static let turnLimit: Int = 20_000
  /// The longest chain of main-actor jobs that is followed with no sign from any of them.
  private static let quietTurns: Int = 16

  private let outer: Backlog?
  private let tally = Locked(Tally())

  /// Creates a backlog whose entries count in `outer` too.
  package init(within outer: Backlog? = nil) {
    self.outer = outer
  }

  /// How many follow-ups there have ever been.
  package var followUpCount: Int { tally.withLock { $0.followUpCount } }

  /// A follow-up may be the result of what is being waited for, so a wait under way includes it.
  /// Other entries come from producers with a pace of their own, which might never stop.
  package func enter(isFollowUp: Bool) -> Entry {
    let round = tally.withLock { tally in
      let round = isFollowUp ? Self.followUpRound : tally.round
      tally.counts[round, default: 0] += 1
      tally.changeCount += 1
      if isFollowUp { tally.followUpCount += 1 }
      return round
    }
    return Entry(in: self, round: round, outer: outer?.enter(isFollowUp: isFollowUp))
  }

  /// Notes that some work has taken a step, and may have more to take.
  package func noteProgress() {
    tally.withLock {
      $0.followUpCount += 1
      $0.changeCount += 1
    }
    outer?.noteProgress()
  }

  /// Waits for the entries so far and their follow-ups, or until the task is cancelled.
  @MainActor
  package func catchUp() async {
    let (arrival, continuation) = AsyncStream.makeStream(of: Void.self)
    let isBehind = tally.withLock { tally in
      tally.round += 1
      if !tally.counts.isEmpty { tally.waiters.append((tally.round, continuation)) }
      return !tally.counts.isEmpty
    }
    if isBehind { for await _ in arrival {} }
  }

  /// Catches up, and gives the tasks that can run their turns, for as long as that leads to more.
  ///
  /// Swift cannot say when an actor is idle. The main actor runs its jobs in order, though, so each
  /// yield lets every waiting job take one step; the detached hops do the same for the thread pool.
  @MainActor
  package func runReadyTasks() async {
    guard Supervisor.current != nil else { return await runPasses() }
    // On a supervisor's executor, each yield would itself count as progress.
    await withTaskExecutorPreference(globalConcurrentExecutor) { await runPasses() }
  }

  @MainActor
  private func runPasses() async {
    for _ in 0..<Self.passLimit where !Task.isCancelled {
      let before = followUpCount
      await catchUp()
      for _ in 0..<4 {
        // An explorer that is running this code must not take the hop for rest.
        var hop: Entry? = enter(isFollowUp: false)
        await Task.detached(priority: .low) {}.value
        _ = hop.take()
        for _ in 0..<12 { await Task.yield() }
      }
      if followUpCount == before { return }
    }
  }

  /// Does what ``runReadyTasks()`` does, where all tasks are supervised. Their background work is
  /// then in the backlog, and only the main actor needs turns. Returns false if the work never
  /// rests.
  @MainActor
  package func runSupervisedTasks() async -> Bool {
    for _ in 0..<Self.passLimit where !Task.isCancelled {
      let state = await withCheckedContinuation { end in
        giveTurns(Self.quietTurns, limit: Self.turnLimit, then: end)
      }
      guard state == .waiting else { return state == .clear }
      await catchUp()
    }
    return Task.isCancelled
  }

  /// Goes to the back of the main queue until nothing has entered or left for so many turns.
  /// A block does that for a tenth of what it costs a task.
  private func giveTurns(_ turns: Int, limit: Int, then end: CheckedContinuation<State, Never>) {
    let (before, isEmpty) = tally.withLock { ($0.changeCount, $0.counts.isEmpty) }
    DispatchQueue.main.async { [self] in
      let isQuiet = tally.withLock { $0.changeCount } == before
      guard limit > 0 else { return end.resume(returning: .restless) }
      guard turns > 0 || !isQuiet else { return end.resume(returning: isEmpty ? .clear : .waiting) }
      giveTurns(isQuiet ? turns - 1 : Self.quietTurns, limit: limit - 1, then: end)
    }
  }

  private func leave(_ round: Int) {
    let satisfied: [Waiter] = tally.withLock { tally in
      tally.counts[round]? -= 1
      tally.changeCount += 1
      guard tally.counts[round] == 0 else { return [] }
      tally.counts[round] = nil
      let (earliest, all) = (tally.counts.keys.min() ?? .max, tally.waiters)
      tally.waiters = all.filter { $0.round > earliest }
      return all.filter { $0.round <= earliest }
    }
    for waiter in satisfied { waiter.continuation.finish() }
  }
}
