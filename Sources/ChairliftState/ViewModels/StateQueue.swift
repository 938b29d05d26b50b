import ChairliftSupport
import Dispatch

/// Runs a view model's writes and reads in the background, one at a time, writes first.
final class StateQueue<State: Sendable>: Sendable {
  typealias Write = @Sendable (inout State) -> Void
  typealias Read = @Sendable (State) -> Void

  /// Writes that are announced as one.
  struct News {
    var state: State
    /// How many writes there have ever been, up to and with these.
    var writeCount: Int
    /// Whether these are the clean-ups of cancelled effects, which subscribers must tell apart.
    let isCancellation: Bool
    /// Held until the writes have been announced.
    var tokens: [Cause.Token]
  }

  private struct Batch {
    var writes: [Write] = []
    let isCancellation: Bool
    var tokens: [Cause.Token] = []
  }

  private struct Inbox {
    var state: State
    var announced: State
    var batches = Queue<Batch>()
    var reads = Queue<Read>()
    /// How many of `reads` have had their hop through the main actor.
    var releasedReads: Int = 0
    var news = Queue<News>()
    var announcesEachWrite: Bool = false
    /// How many writes have ever been queued, and how many are in `state` and in `announced`.
    var queuedCount: Int = 0
    var storedCount: Int = 0
    var announcedCount: Int = 0
    var isDraining: Bool = false
    var isReportScheduled: Bool = false
    /// Held from the first write or read until the queue is idle and has reported so.
    var entry: Backlog.Entry?
    var report: @MainActor () -> Void = {}

    var isIdle: Bool { !isDraining && reads.isEmpty && news.isEmpty }
  }

  private enum Work {
    case writes(Batch, State)
    case read(Read, State)
  }

  let id = SourceID()
  private let backlog: Backlog?
  private let executor: LockstepExecutor? = Supervisor.current?.executor
  private let inbox: Locked<Inbox>

  /// A test clock's `backlog` has an entry whenever this queue has work.
  init(_ state: State, backlog: Backlog?) {
    self.backlog = backlog
    inbox = Locked(Inbox(state: state, announced: state))
  }

  var state: State { inbox.withLock { $0.state } }

  /// The state of the latest news that was taken. It changes only on the main actor.
  var announced: State { inbox.withLock { $0.announced } }

  var queuedCount: Int { inbox.withLock { $0.queuedCount } }

  var announcedCount: Int { inbox.withLock { $0.announcedCount } }

  var isIdle: Bool { inbox.withLock { $0.isIdle } }

  /// Sets what to call on the main actor when there is news or the queue has gone idle.
  func onProgress(_ report: @escaping @MainActor () -> Void) {
    inbox.withLock { $0.report = report }
  }

  func setAnnouncesEachWrite(_ announcesEachWrite: Bool) {
    inbox.withLock { $0.announcesEachWrite = announcesEachWrite }
  }

  func write(isCancellation: Bool = false, _ write: @escaping Write) {
    Build.current?.noteWrite(to: id)
    let token = Cause.current?.token(forWriteTo: id)
    drain { inbox in
      let joins = !inbox.announcesEachWrite && inbox.batches.last?.isCancellation == isCancellation
      var batch = (joins ? inbox.batches.popLast() : nil) ?? Batch(isCancellation: isCancellation)
      batch.writes.append(write)
      if let token { batch.tokens.append(token) }
      inbox.batches.append(batch)
      inbox.queuedCount += 1
    }
  }

  func read(_ read: @escaping Read) {
    // A write made inside the read still answers whoever asked for the read.
    let token = Cause.current?.token(for: id)
    inbox.withLock { inbox in
      inbox.reads.append { state in Cause.resume(token) { read(state) } }
      inbox.entry = inbox.entry ?? backlog?.enter(isFollowUp: true)
    }
    Cause.detached { Task { @MainActor in drain { $0.releasedReads += 1 } } }
  }

  /// Blocks until the writes so far have been made, and returns the state after them.
  func waitForWrites() -> State {
    let (state, isCurrent) = inbox.withLock { ($0.state, $0.storedCount == $0.queuedCount) }
    guard !isCurrent else { return state }
    let (result, done) = (Locked(state), DispatchSemaphore(value: 0))
    write { state in
      result.withLock { $0 = state }
      done.signal()
    }
    executor?.runWaitingJobs()
    done.wait()
    return result.withLock { $0 }
  }

  /// Calls `announce` for each piece of news that there is now, oldest first.
  @MainActor
  func takeNews(_ announce: (News) -> Void) {
    for _ in 0..<inbox.withLock({ $0.news.count }) {
      let next: (news: News, old: State)? = inbox.withLock { inbox in
        guard let news = inbox.news.popFirst() else { return nil }
        // The old state is returned so that it is freed outside the lock.
        defer { (inbox.announced, inbox.announcedCount) = (news.state, news.writeCount) }
        return (news, inbox.announced)
      }
      guard let news = next?.news else { return }
      for token in news.tokens { token.cause?.noteWrite(to: id) }
      announce(news)
      for token in news.tokens { token.release() }
    }
  }

  /// Adds work, and starts the background task unless it is running.
  private func drain(after add: (inout Inbox) -> Void) {
    let wasDraining = inbox.withLock { inbox in
      add(&inbox)
      inbox.entry = inbox.entry ?? backlog?.enter(isFollowUp: true)
      defer { inbox.isDraining = true }
      return inbox.isDraining
    }
    guard !wasDraining else { return }
    Cause.detached {
      _ = Task(executorPreference: executor) { [self] in
        while let work = nextWork() { perform(work) }
        scheduleReport()
      }
    }
  }

  private func nextWork() -> Work? {
    inbox.withLock { inbox in
      if let batch = inbox.batches.popFirst() { return .writes(batch, inbox.state) }
      guard inbox.releasedReads > 0, let read = inbox.reads.popFirst() else {
        inbox.isDraining = false
        return nil
      }
      inbox.releasedReads -= 1
      return .read(read, inbox.state)
    }
  }

  private func perform(_ work: Work) {
    switch work {
    case .read(let read, let state):
      read(state)
    case .writes(let batch, var state):
      for write in batch.writes { write(&state) }
      inbox.withLock { inbox in
        inbox.storedCount += batch.writes.count
        var news = News(
          state: state, writeCount: inbox.storedCount, isCancellation: batch.isCancellation,
          tokens: batch.tokens)
        if !inbox.announcesEachWrite, inbox.news.last?.isCancellation == news.isCancellation {
          news.tokens = (inbox.news.popLast()?.tokens ?? []) + news.tokens
        }
        inbox.news.append(news)
        // Swapped, so that the old state is freed outside the lock.
        swap(&inbox.state, &state)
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
      inbox.withLock { if $0.isIdle { $0.entry = nil } }
    }
  }
}
