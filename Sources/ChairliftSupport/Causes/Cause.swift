/// Something that the user did, such as a tap, an edit or a drop, and the work that follows from it.
///
/// A list runs the app's handler under a new cause. Whatever puts work off until later takes a
/// ``Token`` for the current cause, and releases it when the work is done. The list can then tell
/// an edit that was rejected from one that is still being worked on.
@usableFromInline
package final class Cause: Sendable {
  /// How far a piece of work counts as an answer to the cause.
  enum Relevance {
    /// Work of a store that the list reads, or whose subscribers may pass its answer on, or a task
    /// that the app started.
    case own
    /// A write on its way to a state that the list reads. Even an explicit answer waits for it to land.
    case queuedWrite
    case unrelated
  }

  private struct Record {
    var tokenCounts: [Relevance: Int] = [:]
    /// Whether unrelated work counts while none of the list's stores has had an action.
    let fallsBackOnOthers: Bool
    var didWrite: Bool = false
    var didSend: Bool = false
    var isAnswered: Bool = false
    var didAdvance: Bool = false
    var hasUnreadWrite: Bool = false
    var endings: AsyncStream<Void>.Continuation?

    var isOngoing: Bool {
      if tokenCounts[.queuedWrite] != nil { return true }
      let countsUnrelated = fallsBackOnOthers && !didSend
      return !isAnswered
        && (tokenCounts[.own] != nil || countsUnrelated && tokenCounts[.unrelated] != nil)
    }
  }

  /// Whether the list began it by itself, as for a near-edge handler, and not the user.
  package let isAutomatic: Bool

  /// The stores and view models whose work counts, or nil for all.
  private let sources: Set<SourceID>?
  private let record: Locked<Record>

  init(reading sources: Set<SourceID>?, isAutomatic: Bool) {
    (self.sources, self.isAutomatic) = (sources, isAutomatic)
    record = Locked(Record(fallsBackOnOthers: isAutomatic))
  }

  /// Whether a store that counts got an action. Such a store accounts for all its later work.
  package var didSend: Bool { record.withLock { $0.didSend } }

  /// Whether such a store got an action, or something that a list reads was changed.
  package var didWrite: Bool { record.withLock { $0.didWrite || $0.didSend } }

  /// Whether the app has said that what is still running is no part of its answer.
  package var isAnswered: Bool { record.withLock { $0.isAnswered } }

  /// Whether work that may answer the cause is still going on.
  package var isOngoing: Bool { record.withLock { $0.isOngoing } }

  /// Whether the work loaded a page whose cursor leads further on.
  package var didAdvance: Bool { record.withLock { $0.didAdvance } }

  /// A store that does not count cannot answer.
  package func answer(from source: SourceID? = nil) {
    if source.map(counts) != false { update { $0.isAnswered = true } }
  }

  /// Without a source, the caller knows that a list reads what was written.
  package func noteWrite(to source: SourceID? = nil) {
    guard source.map(counts) != false else { return }
    record.withLock { ($0.didWrite, $0.hasUnreadWrite) = (true, true) }
  }

  /// Whether something that a list reads was changed since the last call.
  package func takeWrite() -> Bool {
    record.withLock { record in
      defer { record.hasUnreadWrite = false }
      return record.hasUnreadWrite
    }
  }

  package func noteAdvance() {
    record.withLock { $0.didAdvance = true }
  }

  package func noteSend(to source: SourceID) {
    if counts(source) { update { $0.didSend = true } }
  }

  /// A token for work that a store or a view model has put off.
  package func token(for source: SourceID, hasSubscribers: Bool = false) -> Token {
    Token(self, counts(source) || hasSubscribers ? .own : .unrelated)
  }

  /// A token for a write that lands later.
  package func token(forWriteTo source: SourceID) -> Token {
    Token(self, counts(source) ? .queuedWrite : .unrelated)
  }

  /// A token for the app's own work.
  package func token() -> Token {
    Token(self, .own)
  }

  func addTokens(_ count: Int, _ relevance: Relevance) {
    update {
      let total = $0.tokenCounts[relevance, default: 0] + count
      $0.tokenCounts[relevance] = total == 0 ? nil : total
    }
  }

  /// Returns whether work is going on. `onEnd` is called, in a later turn, whenever the work ends
  /// or the app answers.
  @MainActor
  func watch(onEnd: @escaping @MainActor () -> Void) -> Bool {
    let (endings, continuation) = AsyncStream.makeStream(of: Void.self)
    let (hasTokens, isOngoing) = record.withLock {
      $0.endings = continuation
      return (!$0.tokenCounts.isEmpty, $0.isOngoing)
    }
    guard hasTokens else { return false }
    // The task starts now, so that it has the diagnostics handler of a test that is running.
    Self.detached {
      Task.supervised {
        for await _ in endings { onEnd() }
      }
    }
    return isOngoing
  }

  private func counts(_ source: SourceID) -> Bool {
    sources?.contains(source) ?? true
  }

  private func update(_ change: (inout Record) -> Void) {
    let (before, after) = record.withLock { record in
      let before = (isOngoing: record.isOngoing, isAnswered: record.isAnswered)
      change(&record)
      return (before, record)
    }
    if !after.isOngoing, before.isOngoing || before.isAnswered != after.isAnswered {
      after.endings?.yield()
    }
    if after.tokenCounts.isEmpty { after.endings?.finish() }
  }
}
