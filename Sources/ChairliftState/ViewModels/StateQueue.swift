import ChairliftSupport

/// Runs a view model's writes and reads in the background, one at a time, writes first.
final class StateQueue<State: Sendable>: Sendable {
  typealias Write = @Sendable (inout State) -> Void
  typealias Read = @Sendable (State) -> Void

  private struct Inbox {
    var state: State
    var writes: [Write] = []
    var reads: ArraySlice<Read> = []
    /// How many of `reads` have had their hop through the main actor.
    var releasedReads: Int = 0
    var isDraining: Bool = false
    var hasNews: Bool = false
    /// How many writes have ever been queued, and how many are in `state`.
    var queuedCount: Int = 0
    var storedCount: Int = 0
    var isReportScheduled: Bool = false
    /// Whose writes are waiting, and whose are done but not yet announced.
    var waitingCauses: [Cause] = []
    var answeredCauses: [Cause] = []
    var report: @MainActor () -> Void = {}
  }

  private enum Work {
    case writes([Write], causes: [Cause], State)
    case read(Read, State)
  }

  private let inbox: Locked<Inbox>

  init(_ state: State) {
    inbox = Locked(Inbox(state: state))
  }

  var state: State { inbox.withLock { $0.state } }

  var queuedCount: Int { inbox.withLock { $0.queuedCount } }

  var isIdle: Bool { inbox.withLock { !$0.isDraining && $0.reads.isEmpty && !$0.hasNews } }

  /// Sets what to call on the main actor when there is news or the queue has gone idle.
  func onProgress(_ report: @escaping @MainActor () -> Void) {
    inbox.withLock { $0.report = report }
  }

  func write(_ write: @escaping Write) {
    let cause = Cause.noteQueuedWrite()
    drain {
      $0.writes.append(write)
      $0.queuedCount += 1
      if let cause, cause !== $0.waitingCauses.last { $0.waitingCauses.append(cause) }
    }
  }

  func read(_ read: @escaping Read) {
    // A write made inside the read still answers whoever asked for the read.
    let cause = Cause.current
    inbox.withLock { $0.reads.append { state in Cause.resume(cause) { read(state) } } }
    Task { @MainActor in drain { $0.releasedReads += 1 } }
  }

  /// The state, if it has been written since the last call, and the causes that it answers.
  func takeNews() -> (state: State, writeCount: Int, causes: [Cause])? {
    inbox.withLock { inbox in
      guard inbox.hasNews else { return nil }
      defer { (inbox.hasNews, inbox.answeredCauses) = (false, []) }
      return (inbox.state, inbox.storedCount, inbox.answeredCauses)
    }
  }

  /// Adds work, and starts the background task unless it is running.
  private func drain(after add: (inout Inbox) -> Void) {
    let wasDraining = inbox.withLock { inbox in
      add(&inbox)
      defer { inbox.isDraining = true }
      return inbox.isDraining
    }
    guard !wasDraining else { return }
    Cause.detached {
      _ = Task {
        while let work = nextWork() { perform(work) }
        scheduleReport()
      }
    }
  }

  private func nextWork() -> Work? {
    inbox.withLock { inbox in
      if !inbox.writes.isEmpty {
        defer { (inbox.writes, inbox.waitingCauses) = ([], []) }
        return .writes(inbox.writes, causes: inbox.waitingCauses, inbox.state)
      }
      guard inbox.releasedReads > 0, let read = inbox.reads.popFirst() else {
        inbox.isDraining = false
        return nil
      }
      inbox.releasedReads -= 1
      if inbox.reads.isEmpty { inbox.reads = [] }
      return .read(read, inbox.state)
    }
  }

  private func perform(_ work: Work) {
    switch work {
    case .read(let read, let state):
      read(state)
    case .writes(let writes, let causes, var state):
      for write in writes { write(&state) }
      inbox.withLock { inbox in
        // Swapped, so that the old state is freed outside the lock.
        swap(&inbox.state, &state)
        inbox.hasNews = true
        inbox.storedCount += writes.count
        inbox.answeredCauses += causes
      }
      scheduleReport()
    }
  }

  private func scheduleReport() {
    let wasScheduled = inbox.withLock { inbox in
      defer { inbox.isReportScheduled = true }
      return inbox.isReportScheduled
    }
    guard !wasScheduled else { return }
    Task { @MainActor in
      let report = inbox.withLock { inbox in
        inbox.isReportScheduled = false
        return inbox.report
      }
      report()
    }
  }
}
