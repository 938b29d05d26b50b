/// Makes one update of a host: the diff, the batches, the reader's place and the keyboard, in order.
@MainActor
final class ListUpdater {
  /// The index titles of a view that reads them only when it reloads.
  var indexOfView: [(title: String, section: Int)]?
  private(set) weak var host: (any ListHost)?
  private var needsFirstLoad: Bool = true

  private let content: ShownContent
  private let place: ReaderPlace
  private let controls: ControlInput
  private let callbacks: ViewportCallbacks
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler

  init(
    content: ShownContent, place: ReaderPlace, controls: ControlInput, callbacks: ViewportCallbacks,
    tracker: ReadTracker, scheduler: UpdateScheduler
  ) {
    (self.content, self.place, self.controls) = (content, place, controls)
    (self.callbacks, self.tracker, self.scheduler) = (callbacks, tracker, scheduler)
  }

  /// Whether the view must be reloaded to show the current index titles.
  var needsReloadForIndex: Bool { needsReload(forIndexOf: content.snapshot) }

  /// The next update is then a reload.
  func attach(to host: some ListHost) {
    (self.host, needsFirstLoad) = (host, true)
    place.attach(to: host)
  }

  func update(_ host: any ListHost) {
    let stateChange = tracker.takeStateChange()
    let isOnScreen = place.measure().isOnScreen
    let transition = content.beginUpdate()
    let mustReload = needsFirstLoad || needsReload(forIndexOf: transition.new)
    let canBatch = isOnScreen && !mustReload
    let pages = callbacks.follow(transition, stateChange: stateChange)
    let plan = place.plan(for: transition, pages: pages, isFirstLoad: needsFirstLoad)

    let focus = FocusHandover(content: content, controls: controls, transition: transition)
    let mayAnimate = transition.new.settings.isAnimated && canBatch
    let extent = HostUpdate(
      host: host, content: content, scheduler: scheduler, focusedRow: focus.focusedRow,
      mustReload: mustReload, canBatch: canBatch,
      isAnimated: mayAnimate && !plan.needsCorrection, anchor: plan.anchor
    ).show(transition)
    let newlyFocused = focus.finish()
    if extent == .reloaded { place.carouselsDidRewind() }
    place.carryOut(plan, hostDidChange: extent != .unchanged, mayAnimate: mayAnimate)
    if let newlyFocused, !place.isScrollingOnRequest {
      place.jump(to: .reveal(newlyFocused, .nearest))
    }

    (needsFirstLoad, scheduler.throttle) = (false, transition.new.settings.throttle)
    controls.updateDidEnd()
    host.updateDidEnd()
    tracker.endRound()
  }

  /// A reload would take the keyboard from a row, which is worse than an index that is out of date.
  private func needsReload(forIndexOf snapshot: Snapshot) -> Bool {
    guard let indexOfView, controls.focusedField?.row.slot?.isBar != false else {
      return false
    }
    return !indexOfView.elementsEqual(snapshot.indexTitles, by: ==)
  }
}
