/// Lets tasks wait on the main actor for something to become true, without polling.
@MainActor
package final class Condition {
  private var waiters: [Int: AsyncStream<Void>.Continuation] = [:]
  private var nextID: Int = 0

  package nonisolated init() {}

  /// Returns once `isMet` holds, or the task is cancelled.
  package func wait(until isMet: () -> Bool) async {
    while !isMet(), !Task.isCancelled {
      let id = nextID
      nextID += 1
      for await _ in AsyncStream(Void.self, { waiters[id] = $0 }) {}
      waiters[id] = nil
    }
  }

  /// Makes every waiter look again, the earliest first.
  package func signal() {
    for id in waiters.keys.sorted() { waiters[id]?.finish() }
  }
}
