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

  private struct Tally {
    /// Each wait starts a new round, and is for the entries of the earlier ones.
    var round: Int = 1
    var counts: [Int: Int] = [:]
    var followUpCount: Int = 0
    var waiters: [AsyncStream<Void>.Continuation] = []
  }

  /// The round of follow-ups, which is earlier than any wait.
  private static let followUpRound: Int = 0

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
      if isFollowUp { tally.followUpCount += 1 }
      return round
    }
    return Entry(in: self, round: round, outer: outer?.enter(isFollowUp: isFollowUp))
  }

  /// Waits for the entries so far and their follow-ups, or until the task is cancelled.
  @MainActor
  package func catchUp() async {
    let round = tally.withLock {
      $0.round += 1
      return $0.round
    }
    while !Task.isCancelled {
      let (progress, waiter) = AsyncStream.makeStream(of: Void.self)
      let isBehind = tally.withLock { tally in
        guard tally.counts.keys.contains(where: { $0 < round }) else { return false }
        tally.waiters.append(waiter)
        return true
      }
      guard isBehind else { return }
      for await _ in progress {}
    }
  }

  private func leave(_ round: Int) {
    let waiters: [AsyncStream<Void>.Continuation] = tally.withLock { tally in
      tally.counts[round]? -= 1
      guard tally.counts[round] == 0 else { return [] }
      tally.counts[round] = nil
      defer { tally.waiters = [] }
      return tally.waiters
    }
    for waiter in waiters { waiter.finish() }
  }
}
