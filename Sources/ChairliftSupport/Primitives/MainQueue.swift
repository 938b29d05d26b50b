import Dispatch

/// Swift can assert that code is on the main actor, but has no way to ask.
package enum MainQueue {
  /// The queue is asked, and not the thread: on Linux the main actor may move to another thread.
  package static var isCurrent: Bool { DispatchQueue.getSpecific(key: key) ?? false }

  /// For a `deinit`, which may run anywhere.
  package static func runNowOrSoon(_ work: @escaping @MainActor @Sendable () -> Void) {
    if isCurrent { MainActor.assumeIsolated(work) } else { Task { await work() } }
  }

  private static let key: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()
}
