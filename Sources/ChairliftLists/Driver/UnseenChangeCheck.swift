import ChairliftSupport

/// Finds a screen that is built from something which Observation cannot see, in a debug build.
///
/// A plain property looks like a constant until it changes, so only building again can find one.
/// That is done when the user has acted and the list has heard of no change. The result is only
/// reported. Showing it would make the screen work in a debug build and be stale in a release.
@MainActor
final class UnseenChangeCheck {
  var isEnabled: Bool = true

  private let content: ShownContent
  private let controls: ControlInput
  private let reordering: Reordering
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let time: Timekeeper
  private let reports: OneTimeReports

  init(
    content: ShownContent, controls: ControlInput, reordering: Reordering, tracker: ReadTracker,
    scheduler: UpdateScheduler, time: Timekeeper, reports: OneTimeReports
  ) {
    (self.content, self.controls, self.reordering) = (content, controls, reordering)
    (self.tracker, self.scheduler, self.time, self.reports) = (tracker, scheduler, time, reports)
  }

  /// Runs the app's answer to the user, and checks the screen once all its work has ended.
  func respond(_ handler: () -> Void) {
    #if DEBUG
    let check = prepare()
    if !Cause.trace(handler, onEnd: check).didStartWork { check() }
    #else
    handler()
    #endif
  }

  /// A check to run later. It passes if any change has been announced in the meantime.
  func prepare() -> @MainActor () -> Void {
    { [weak self, version = tracker.shownVersion] in
      self?.check(since: version, comparesContent: true)
    }
  }

  /// For when the app was not asked to do anything. A row that shows the time may then differ, so
  /// only the structure is compared.
  func checkStructure() {
    check(since: tracker.shownVersion, comparesContent: false)
  }

  private func check(since version: Int, comparesContent: Bool) {
    #if DEBUG
    guard differs(since: version, comparesContent: comparesContent) else { return }
    // A view model stores before it announces, and an app may update the list a bit later.
    time.setAlarm(at: time.now() + .seconds(1)) { [weak self] in
      guard let self, differs(since: version, comparesContent: comparesContent) else { return }
      isEnabled = false
      reports.report(
        "Something that a screen is built from changed unobserved, so the list is stale.",
        remedy: "Keep it in a store or an `@Observable` class, or call a UIKit list's "
          + "`setNeedsUpdate()`.")
    }
    #endif
  }

  private func differs(since version: Int, comparesContent: Bool) -> Bool {
    guard isEnabled, !tracker.hasStateChanged(since: version), let fresh = freshRender() else {
      return false
    }
    let drawn = comparesContent ? content.rows.map { ($0, $0.node) } : []
    return fresh.hasOtherRows || fresh.firstStaleRow(among: drawn, comparesMarks: false) != nil
  }

  /// Nil while the list may rightly differ from a fresh build, because an update or a drop waits.
  func freshRender() -> FreshRender? {
    guard !tracker.isStale(.sections), !scheduler.isBusy, !content.snapshot.isSkeleton,
      !reordering.hasPendingDrops
    else { return nil }
    return FreshRender(of: content, controls: controls, tracker: tracker)
  }
}
