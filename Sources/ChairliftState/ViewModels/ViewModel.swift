import ChairliftDiagnostics
import ChairliftSupport
import Synchronization

/// Holds a state whose reducers run in the background. Use it when they are too heavy for the main
/// thread.
///
/// Every waiting write, nested ones too, runs before the next read. Subscribers and observers hear
/// on the main actor, after the state is stored. Writes that land close together may be announced
/// as one.
///
/// Under default main-actor isolation, declare a subclass `nonisolated`. Swift otherwise gives it
/// a main-actor initializer, which cannot override this one.
@MainActor
open class ViewModel<State: Sendable>: StateHolder {
  /// A call of `run` that waits for earlier writes.
  private struct WaitingRun {
    let writeCount: Int
    let token: Cause.Token?
    let start: () -> Void
  }

  private nonisolated let queue: StateQueue<State>
  private nonisolated let signal = ChangeSignal()
  private nonisolated let progress = Condition()
  private nonisolated let isClosed = Atomic(false)
  private nonisolated let checksPurity: Bool
  private nonisolated let time: Timekeeper
  private let subscribers = Subscribers<State>()
  private var waitingRuns = Queue<WaitingRun>()
  /// How many writes there were when the latest effect had started.
  private var launchedCount: Int = 0
  private lazy var runtime = EffectRuntime(
    owner: QueueOwner(queue, subscribers, progress: progress), time: time)

  /// Creates a view model.
  ///
  /// - Parameters:
  ///   - state: The initial state.
  ///   - checksPurity: Whether a debug build runs each reducer twice, and reports one whose two
  ///     results differ.
  ///   - clock: The clock that effects wait on. In a test, pass a `TestClock`.
  public nonisolated init(
    _ state: State, checksPurity: Bool = false, clock: any Clock<Duration> = ContinuousClock()
  ) {
    self.checksPurity = checksPurity
    time = Timekeeper(clock)
    queue = StateQueue(state, backlog: time.backlog)
    // With nobody to tell, news is still taken, so that the queue goes idle.
    queue.onProgress { [weak self, weak queue] in
      if let self { publish() } else { queue?.takeNews { _ in } }
    }
    if Supervisor.current != nil { MainQueue.runNowOrSoon { Census.count(self) } }
  }

  /// The latest state, now. Reading it is tracked by Observation.
  ///
  /// A list's builders get the state that was last announced, so all that they read agrees.
  public nonisolated var state: State {
    signal.track()
    guard let build = Build.current else { return queue.state }
    build.noteRead(of: queue.id)
    return queue.announced
  }

  /// Queues a change to the state, which starts at once on a background thread.
  public nonisolated func setState(
    fileID: StaticString = #fileID, line: Int = #line,
    _ reduce: @escaping @Sendable (inout State) -> Void
  ) {
    guard !PurityCheck.isRehearsing, !isClosed.load(ordering: .relaxed) else { return }
    queue.write(checksPurity ? PurityCheck.wrap(reduce, site: CallSite(fileID, line)) : reduce)
  }

  /// Queues a read of the state, which runs on a background thread once no write is waiting.
  ///
  /// It first waits for the main actor, so it also sees writes that the code now running there goes
  /// on to make.
  public nonisolated func withState(_ read: @escaping @Sendable (State) -> Void) {
    guard !PurityCheck.isRehearsing else { return }
    queue.read(read)
  }

  /// Calls `receive` now, and then after each batch of writes.
  public func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken {
    if !runtime.turns.isBusy, Build.current == nil { publish() }
    return runtime.turns.runNow { subscribers.add(receive, current: queue.announced) }
  }

  /// Runs an effect, and applies each of its outputs to the state.
  ///
  /// The effect is made once every earlier write has landed, including the immediate outputs of
  /// earlier effects. So if you call `loadMore` twice, the second call sees that the first is
  /// loading.
  ///
  /// - Parameters:
  ///   - make: Makes the effect from the state.
  ///   - reduce: Applies one output to the state, on a background thread.
  public func run<Value: Sendable>(
    _ make: @escaping (State) -> Effect<Value>,
    then reduce: @escaping @Sendable (inout State, Value) -> Void
  ) {
    guard !runtime.isClosed else { return }
    Cause.current?.noteSend(to: queue.id)
    waitingRuns.append(
      WaitingRun(writeCount: queue.queuedCount, token: runtime.token()) { [unowned self] in
        launch(make(queue.announced), reduce: reduce)
      })
    startWaitingRuns()
  }

  /// Loads an ``Async`` field from asynchronous work. A newer load of the field replaces this one.
  ///
  /// - Parameters:
  ///   - field: The field to load. It becomes `loading`, and then `success` or `failure`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Returns the field's value.
  public func load<Value: Sendable>(
    _ field: WritableKeyPath<State, Async<Value>>, fileID: StaticString = #fileID,
    line: Int = #line, _ work: @escaping @MainActor () async throws -> Value
  ) {
    // Unsafe only in name: a key path to a stored field is immutable, but Swift does not count it
    // as `Sendable` under default main-actor isolation.
    nonisolated(unsafe) let field = field
    let effect = Async<Value>.request(
      id: field, isForLoadingField: true, fileID: fileID, line: line
    ) {
      [weak self] in
      // Otherwise a quick failure could be announced together with "loading", and look like no change.
      let writesHaveLanded = self?.runtime.owner.pendingWrites
      await writesHaveLanded?()
      return try await work()
    }
    let apply: @Sendable (inout State, Async<Value>.RequestEvent) -> Void = {
      $0[keyPath: field].apply($1)
    }
    // It needs no state, so it waits only to keep its place behind earlier calls of `run`.
    if waitingRuns.isEmpty {
      launch(effect, reduce: apply)
    } else {
      run({ _ in effect }, then: apply)
    }
  }

  /// Waits until every write, read and effect has finished, or until the task is cancelled.
  ///
  /// Subscribers have heard of the last write by then. It does not wait for long-lived effects,
  /// only for the values that they have already emitted.
  public func settled() async {
    let awaited = runtime.awaited
    var followUpCount: Int
    // A subscriber that hears of a write may start an effect, or make a callback emit.
    repeat {
      await awaited.settled()
      followUpCount = awaited.backlog.followUpCount
      await progress.wait { queue.isIdle }
    } while (awaited.hasJobs || awaited.backlog.followUpCount != followUpCount) && !Task.isCancelled
  }

  nonisolated var sourceID: SourceID { queue.id }

  func stopWork() {
    isClosed.store(true, ordering: .relaxed)
    waitingRuns = Queue()
    runtime.close()
  }

  private func publish() {
    queue.takeNews { news in
      runtime.turns.runNow {
        signal.fire()
        subscribers.source.announcing(isCancellation: news.isCancellation) {
          subscribers.notify(news.state)
        }
        runtime.owner.afterMutation?()
      }
      startWaitingRuns()
    }
    progress.signal()
  }

  private func startWaitingRuns() {
    runtime.turns.enqueue { [self] in
      while let next = waitingRuns.first,
        queue.announcedCount >= max(next.writeCount, launchedCount)
      {
        _ = waitingRuns.popFirst()
        Cause.resume(next.token, next.start)
      }
    }
  }

  private func launch<Value: Sendable>(
    _ effect: Effect<Value>, reduce: @escaping @Sendable (inout State, Value) -> Void
  ) {
    runtime.turns.runNow {
      runtime.launch(effect) { [queue, unowned runtime] value in
        queue.write(isCancellation: runtime.deliveryKind == .cancellation) { reduce(&$0, value) }
      }
    }
    launchedCount = queue.queuedCount
  }
}

extension ViewModel: StateAccessSource {
  var stateAccess: StateAccess<State> {
    var access = StateAccess(turns: runtime.turns) { [queue] in queue.announced }
    access.hasUnheardChanges = { [owner = runtime.owner] in
      owner.isAnnouncing || owner.pendingWrites != nil
    }
    access.readAfterQueuedWrites = { [queue] in queue.waitForWrites() }
    return access
  }
}

/// Reads the latest states of any number of view models, synchronously.
///
/// Writes that are still waiting are not seen. The reads are tracked by Observation.
public func withState<each State, Result>(
  _ models: repeat ViewModel<each State>, read: (repeat each State) throws -> Result
) rethrows -> Result {
  try read(repeat (each models).state)
}
