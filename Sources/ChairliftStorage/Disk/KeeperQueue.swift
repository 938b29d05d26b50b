import ChairliftSupport
import Dispatch

/// Uses a keeper for one thing at a time, in order. A queue, as a flush must be able to wait for it.
final class KeeperQueue<Value: Codable & Sendable>: Sendable {
  private let queue = DispatchQueue(label: "Chairlift.storage")
  private let keeper: Locked<FileKeeper<Value>>

  init(_ keeper: FileKeeper<Value>) {
    self.keeper = Locked(keeper)
  }

  func soon(_ work: @escaping @Sendable (inout FileKeeper<Value>) -> Void) {
    queue.async { [keeper] in keeper.withLock(work) }
  }

  /// Waits for earlier work, and then does this on the caller's thread.
  func now(_ work: (inout FileKeeper<Value>) throws -> Void) rethrows -> FileStatus {
    try queue.sync {
      try keeper.withLock { keeper in
        try work(&keeper)
        return keeper.status
      }
    }
  }
}
