import ChairliftSupport

/// How many values a producer may deliver before other work gets the main actor.
let burstLimit: Int = 64

/// Carries values from any thread to the main actor in order, which separate tasks would not.
final class Mailbox<Value: Sendable>: Sendable {
  /// Which values to keep while too many wait.
  enum Capacity {
    case unlimited
    case oldest(Int)
    case newest(Int)
  }

  private struct Letter {
    let value: Value
    let token: Cause.Token?
    let entry: Backlog.Entry
  }

  private struct Contents {
    var letters = Queue<Letter>()
    var isScheduled: Bool = false
    var isClosed: Bool = false

    /// Returns the letter that had to be dropped, if any.
    mutating func add(_ letter: Letter, capacity: Capacity) -> Letter? {
      if isClosed { return letter }
      if case .oldest(let limit) = capacity, letters.count >= max(1, limit) { return letter }
      letters.append(letter)
      guard case .newest(let limit) = capacity, letters.count > max(1, limit) else { return nil }
      return letters.popFirst()
    }
  }

  private let contents = Locked(Contents())
  private let capacity: Capacity
  private let source: SourceID
  private let backlog: Backlog
  private let receive: @MainActor (Value) -> Void

  @MainActor
  init(
    for runtime: EffectRuntime, capacity: Capacity = .unlimited,
    receive: @escaping @MainActor (Value) -> Void
  ) {
    self.capacity = capacity
    self.receive = receive
    source = runtime.owner.id
    backlog = runtime.awaited.backlog
  }

  /// The last value is never dropped, and nothing is taken after it.
  func post(_ value: Value, isLast: Bool = false) {
    let letter = Letter(
      value: value, token: Cause.current?.token(for: source),
      entry: backlog.enter(isFollowUp: MainQueue.isCurrent))
    // The dropped letter is returned so that it is freed outside the lock.
    let (_, needsTask) = contents.withLock { contents in
      let dropped = contents.add(letter, capacity: isLast ? .unlimited : capacity)
      let needsTask = !contents.isScheduled && !contents.letters.isEmpty
      contents.isScheduled = contents.isScheduled || needsTask
      contents.isClosed = contents.isClosed || isLast
      return (dropped, needsTask)
    }
    guard needsTask else { return }
    Cause.detached { Task { @MainActor in await deliverInBursts() } }
  }

  /// Drops what waits, and takes nothing more.
  func close() {
    _ = contents.withLock { contents in
      defer { (contents.letters, contents.isClosed) = (Queue(), true) }
      return contents.letters
    }
  }

  /// Delivers at once all that waits now.
  @MainActor
  func deliverWaiting() {
    deliver(contents.withLock { $0.letters.count })
  }

  @MainActor
  private func deliverInBursts() async {
    while true {
      deliver(burstLimit)
      let hasMore = contents.withLock {
        $0.isScheduled = !$0.letters.isEmpty
        return $0.isScheduled
      }
      guard hasMore else { return }
      await Task.yield()
    }
  }

  @MainActor
  private func deliver(_ count: Int) {
    for _ in 0..<count {
      guard let letter = contents.withLock({ $0.letters.popFirst() }) else { return }
      Cause.resume(letter.token) { receive(letter.value) }
      withExtendedLifetime(letter) {}
    }
  }
}
