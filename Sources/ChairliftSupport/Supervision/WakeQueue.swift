/// Wakes the readers of one change in the order that they were made.
///
/// Observation tells them in a dictionary's order, which differs from one process to the next.
package final class WakeQueue: Sendable {
  private typealias Wake = (reader: SourceID, work: @MainActor @Sendable () -> Void)

  private let waiting = Locked<[Wake]>([])

  /// Runs `work` in a later turn of the main actor.
  package func add(for reader: SourceID, _ work: @escaping @MainActor @Sendable () -> Void) {
    waiting.withLock { $0.insert((reader, work), at: $0.count { $0.reader <= reader }) }
    Task { @MainActor in waiting.withLock { $0.removeFirst() }.work() }
  }
}
