import ChairliftSupport

/// What an update may be waiting for.
struct UpdateSchedule {
  var needsFirstLoad: Bool = true
  var isUpdating: Bool = false
  var unfinishedBatches: Int = 0
  var lastUpdate: Duration?
  var isThrottling: Bool = false
}

extension ListDriver {
  /// Applies a pending update now, whatever the throttle, and those that its callbacks cause.
  ///
  /// During a batch or a drag it does nothing: the update follows when that ends.
  public func flush() {
    // Callbacks that always write must not hang the caller. What is left runs in a later turn.
    for _ in 0..<64 {
      guard tracker.isStale, !isBusy, let host else { return }
      update(host)
    }
  }

  var isBusy: Bool {
    schedule.isUpdating || schedule.unfinishedBatches > 0 || draggedRow != nil || tracker.isTracking
  }

  func updateWhenDue() {
    guard !schedule.isThrottling, tracker.isStale else { return }
    guard let last = schedule.lastUpdate, time.now() < last + shown.settings.throttle else {
      return flush()
    }
    schedule.isThrottling = true
    after(last + shown.settings.throttle) {
      $0.schedule.isThrottling = false
      $0.updateWhenDue()
    }
  }

  /// Lets an update that had to wait go ahead, in a later turn than the view's own callback.
  func resumeUpdates() {
    if tracker.isStale { tracker.invalidate(.rows) }
  }

  func after(_ deadline: Duration, _ work: @escaping @MainActor (ListDriver) -> Void) {
    Cause.detached {
      Task { [weak self, time] in
        try? await time.sleepUntil(deadline)
        self.map(work)
      }
    }
  }
}
