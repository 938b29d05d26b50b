import Dispatch

/// Swift can assert that code is on the main actor, but has no way to ask.
package enum MainQueue {
  /// The queue is asked, and not the thread: on Linux the main actor may move to another thread.
  package static var isCurrent: Bool { DispatchQueue.getSpecific(key: key) ?? false }

  private static let key: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()
}
