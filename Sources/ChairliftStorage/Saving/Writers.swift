import ChairliftSupport
import Foundation

/// The files that this process saves to. Each has one writer, which is told when time is up.
@MainActor
enum Writers {
  private static var pendingSaves: [String: () -> Void] = [:]
  private static var isWatching: Bool = false

  /// Returns how to give the file up, or nil if it is taken.
  static func claim(_ file: URL, savePending: @escaping () -> Void) -> (() -> Void)? {
    let path = file.path
    guard pendingSaves[path] == nil else { return nil }
    pendingSaves[path] = savePending
    watchForTheEnd()
    return { pendingSaves[path] = nil }
  }

  fileprivate static func saveAll() {
    for save in pendingSaves.values { save() }
  }

  private static func watchForTheEnd() {
    guard !isWatching else { return }
    isWatching = true
    // By name, so that this module needs no UIKit.
    for name in [
      "UIApplicationDidEnterBackgroundNotification",
      "NSExtensionHostDidEnterBackgroundNotification",
    ] {
      _ = NotificationCenter.default.addObserver(forName: .init(name), object: nil, queue: nil) {
        _ in MainQueue.runNowOrSoon { saveAll() }
      }
    }
    atexit(saveAtExit)
  }
}

/// A token in a global variable never goes.
private func saveAtExit() {
  if MainQueue.isCurrent { MainActor.assumeIsolated { Writers.saveAll() } }
}
