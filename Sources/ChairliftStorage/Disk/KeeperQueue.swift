import ChairliftSupport
import Dispatch

/// Runs a file's saves one at a time and in order. A queue, as a flush must be able to wait for it.
final class KeeperQueue<Value: Codable & Sendable>: Sendable {
  private let queue = DispatchQueue(label: "Chairlift.storage")
  private let keeper: Locked<FileKeeper<Value>>

  init(_ keeper: FileKeeper<Value>) {
    self.keeper = Locked(keeper)
  }

  /// On the main actor, so that it has joined the queue before any later save.
  @MainActor
  func save(_ value: Value) async -> SavedFileProblem? {
    await withCheckedContinuation { continuation in
      queue.async { [keeper] in
        continuation.resume(returning: keeper.withLock { $0.save(value, evenIfUnchanged: false) })
      }
    }
  }

  func saveNow(_ value: Value, evenIfUnchanged: Bool) -> SavedFileProblem? {
    queue.sync { keeper.withLock { $0.save(value, evenIfUnchanged: evenIfUnchanged) } }
  }

  /// Waits for the save that is under way, and returns what it did.
  func finishSave() -> SavedFileProblem? {
    queue.sync { keeper.withLock { $0.lastFailure } }
  }

  /// Starts afresh from the file, unless that is one to leave alone.
  func reopen() throws -> FileKeeper<Value> {
    try queue.sync {
      try keeper.withLock { keeper in
        let fresh = FileKeeper(keeper.disk, format: keeper.format)
        if let problem = fresh.problem, problem.blocksSaving { throw problem }
        keeper = fresh
        return fresh
      }
    }
  }
}
