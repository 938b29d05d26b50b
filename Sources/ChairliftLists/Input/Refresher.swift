import ChairliftSupport

/// Runs a list's pull to refresh, one at a time.
@MainActor
final class Refresher {
  /// Set while the list has no window. The action may hold the list's owner, so it is cancelled
  /// then, and starts again if the list comes back.
  var isSuspended: Bool = false {
    didSet { if isSuspended { task?.cancel() } else { resume() } }
  }

  private let content: ShownContent
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  /// Set from the user's pull until the action has run to its end.
  private var didEnd: (() -> Void)?
  private var task: Task<Void, Never>?

  init(content: ShownContent, tracker: ReadTracker, scheduler: UpdateScheduler) {
    self.content = content
    self.tracker = tracker
    self.scheduler = scheduler
  }

  deinit {
    task?.cancel()
  }

  var isRefreshing: Bool { didEnd != nil }

  /// Starts a refresh, unless one is under way. `didEnd` runs when its action has returned.
  func start(didEnd: @escaping () -> Void) {
    guard !isRefreshing else { return }
    self.didEnd = didEnd
    scheduler.flush()
    resume()
    scheduler.requestUpdate()
  }

  func wait() async {
    await task?.value
  }

  private func resume() {
    guard isRefreshing, !isSuspended, task == nil else { return }
    content.restoreClosures()
    task = .supervised { [weak self, action = content.snapshot.settings.onRefresh] in
      await action?()
      self?.actionDidReturn(wasCancelled: Task.isCancelled)
    }
  }

  private func actionDidReturn(wasCancelled: Bool) {
    task = nil
    if wasCancelled { return resume() }
    didEnd.take()?()
    // A refresh often changes objects that rows read and nothing observes.
    tracker.invalidate(.rows)
  }
}
