import ChairliftSupport

/// A plain property looks like a constant until it changes, so only building again can find one.
/// A debug build does that when the user has acted and the list has heard nothing. It shows nothing
/// of the result, or the screen would work in a debug build and be stale in a release.
extension ListDriver {
  /// Runs the app's answer to the user, and checks the screen once all its work has ended.
  func respond(_ handler: () -> Void) {
    #if DEBUG
    let check: @MainActor () -> Void = { [weak self, version = tracker.shownVersion] in
      self?.checkForUnseenChange(since: version)
    }
    if !Cause.trace(handler, onEnd: check).didStartWork { check() }
    #else
    handler()
    #endif
  }

  /// Looks for a change that nothing announced, unless one has been announced since `version`.
  func checkForUnseenChange(since version: Int, comparesContent: Bool = true) {
    #if DEBUG
    guard hasUnseenChange(since: version, comparesContent: comparesContent) else { return }
    // A view model stores before it announces, and an app may update the list a bit later.
    after(time.now() + .seconds(1)) { driver in
      guard driver.hasUnseenChange(since: version, comparesContent: comparesContent) else { return }
      driver.checksForUnseenChanges = false
      driver.screen.site.report(
        "Something that a screen is built from changed unobserved, so the list is stale.",
        remedy: "Keep it in a store or an `@Observable` class, or call a UIKit list's "
          + "`setNeedsUpdate()`.")
    }
    #endif
  }

  /// For when the app was not asked to do anything. Content may then differ by showing the time.
  package func checkForUnseenRows() {
    checkForUnseenChange(since: tracker.shownVersion, comparesContent: false)
  }

  private func hasUnseenChange(since version: Int, comparesContent: Bool) -> Bool {
    guard checksForUnseenChanges, !tracker.hasStateChanged(since: version),
      !tracker.isStale(.sections), !isBusy, !shown.isSkeleton, pendingDrops.isEmpty
    else { return false }
    var differs = false
    tracker.track(.rows) {
      let fresh = Snapshot(screen.content())
      differs =
        !Transition(from: shown, to: fresh).stages.isEmpty
        || comparesContent && liveRows.all().contains { looksDifferent($0, in: fresh) }
    }
    return differs
  }

  private func looksDifferent(_ row: LiveRow, in fresh: Snapshot) -> Bool {
    guard let slot = row.slot else { return false }
    guard fresh.contains(slot) else { return true }
    // The node of a row that is being edited has the user's input in it.
    let node = row.inputs.isEmpty ? row.node : shown.build(slot).element.node
    return node.comparable != fresh.build(slot).element.node.comparable
  }
}

extension Node {
  /// A native view cannot be compared, so its fallback stands for it.
  fileprivate var comparable: Node {
    var node = self
    node.modifyAll { if case .native(let native) = $0.kind { $0.kind = .group([native.fallback]) } }
    return node
  }
}
