import ChairliftDiagnostics
import ChairliftSupport

/// Holds a state whose reducers run in the background, for those too heavy for the main thread.
///
/// Every waiting write, nested ones too, runs before the next read. Subscribers and observers hear
/// on the main actor, after the state is stored. Writes that land close together may be announced
/// as one.
///
/// Under default main-actor isolation, declare a subclass `nonisolated`. Swift otherwise gives it
/// a main-actor initializer, which cannot override this one.
@MainActor
open class ViewModel<State: Sendable>: StateHolder {
  private nonisolated let queue: StateQueue<State>
  private nonisolated let signal = ChangeSignal()
  private nonisolated let progress = Condition()
  private nonisolated let checksPurity: Bool
  private nonisolated let time: Timekeeper
  private let subscribers = Subscribers<State>()
  private var published: State
  /// How many writes `published` has seen.
  private var publishedCount: Int = 0
  /// Each with how many writes it must see.
  private var waitingRuns: [(writeCount: Int, start: () -> Void)] = []
  /// How many writes there were when the latest effect had started.
  private var launchedCount: Int = 0
  private lazy var runtime = EffectRuntime(time: time) { [queue] in queue.state }

  /// Creates a view model.
  ///
  /// With `checksPurity`, a debug build runs each reducer twice and reports one whose results
  /// differ.
  public nonisolated init(
    _ state: State, checksPurity: Bool = false, clock: any Clock<Duration> = ContinuousClock()
  ) {
    self.checksPurity = checksPurity
    queue = StateQueue(state)
    time = Timekeeper(clock)
    published = state
    queue.onProgress { [weak self] in self?.publish() }
  }

  /// The latest state, now. Reading it is tracked by Observation.
  public nonisolated var state: State {
    signal.track()
    return queue.state
  }

  /// Queues a write, which starts at once on a background thread.
  public nonisolated func setState(
    fileID: StaticString = #fileID, line: Int = #line,
    _ reduce: @escaping @Sendable (inout State) -> Void
  ) {
    guard !PurityCheck.isRehearsing else { return }
    queue.write(checksPurity ? PurityCheck.wrap(reduce, site: CallSite(fileID, line)) : reduce)
  }

  /// Queues a read, which runs on a background thread once no write is waiting.
  ///
  /// It is released by a hop through the main actor, so it also sees writes that the main actor
  /// makes later in the same turn.
  public nonisolated func withState(_ read: @escaping @Sendable (State) -> Void) {
    guard !PurityCheck.isRehearsing else { return }
    queue.read(read)
  }

  /// Calls `receive` now, and then after each batch of writes.
  public func subscribe(_ receive: @escaping (State) -> Void) -> SubscriptionToken {
    if !runtime.turns.isBusy { publish() }
    return runtime.turns.runNow { subscribers.add(receive, current: published) }
  }

  /// Runs an effect, and writes each of its outputs to the state with `then`.
  ///
  /// `make` gets the state once every earlier write has landed, also the immediate outputs of
  /// earlier effects. So of two calls of `loadMore`, the second sees that the first is loading.
  public func run<Value: Sendable>(
    _ make: @escaping (State) -> Effect<Value>,
    then reduce: @escaping @Sendable (inout State, Value) -> Void
  ) {
    waitingRuns.append(
      (queue.queuedCount, { [unowned self] in launch(make(published), reduce: reduce) }))
    startWaitingRuns()
  }

  /// Drives an ``Async`` field from asynchronous work. A newer load of the field replaces it.
  public func load<Value: Sendable>(
    _ field: WritableKeyPath<State, Async<Value>>, fileID: StaticString = #fileID,
    line: Int = #line, _ work: @escaping @MainActor () async throws -> Value
  ) {
    // Unsafe only in name: a key path to a stored field is immutable, but Swift does not count it
    // as `Sendable` under default main-actor isolation.
    nonisolated(unsafe) let field = field
    let loadingCount = queue.queuedCount + 1
    let effect = Async.notStarted.load(id: field, fileID: fileID, line: line) {
      [weak self, progress] in
      // Otherwise a quick failure could be announced together with "loading", and look like no change.
      await progress.wait { self?.publishedCount ?? .max >= loadingCount }
      return try await work()
    }
    // Writes may be waiting, so the value to keep is taken when each change lands, not now.
    launch(effect) { state, next in
      state[keyPath: field] = next.keeping(state[keyPath: field].value)
    }
  }

  /// Waits until no write, read or effect is left and subscribers have heard, or until the task
  /// is cancelled. Long-lived effects are not waited for.
  public func settled() async {
    repeat {
      await runtime.settled()
      await progress.wait { queue.isIdle }
    } while !runtime.isSettled && !Task.isCancelled
  }

  private func publish() {
    if let news = queue.takeNews() {
      runtime.turns.runNow {
        (published, publishedCount) = (news.state, news.writeCount)
        signal.fire()
        subscribers.notify(news.state)
      }
      withExtendedLifetime(news.causes) {}
    }
    startWaitingRuns()
    progress.signal()
  }

  private func startWaitingRuns() {
    runtime.turns.enqueue { [self] in
      while let next = waitingRuns.first, publishedCount >= max(next.writeCount, launchedCount) {
        waitingRuns.removeFirst()
        next.start()
      }
    }
  }

  private func launch<Value: Sendable>(
    _ effect: Effect<Value>, reduce: @escaping @Sendable (inout State, Value) -> Void
  ) {
    runtime.turns.runNow {
      runtime.launch(effect) { [queue] value in queue.write { reduce(&$0, value) } }
    }
    launchedCount = queue.queuedCount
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
