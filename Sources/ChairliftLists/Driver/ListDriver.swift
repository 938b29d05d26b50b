import ChairliftDiff
import ChairliftSupport

/// Keeps a ``ListHost`` showing a screen's newest content.
///
/// It tracks what the builders read, makes one update of all the changes in a main-actor turn,
/// diffs against what the host really shows, and never lets updates overlap. Only the rows that a
/// host asks for are built.
@MainActor
public final class ListDriver {
  package let reports: OneTimeReports

  // Each part owns its state. The driver only wires them together, and passes calls on.
  let tracker: ReadTracker
  let scheduler: UpdateScheduler
  let content: ShownContent
  let place = ReaderPlace()
  let controls: ControlInput
  let selection: SelectionInput
  let buttons: ButtonWork
  let reordering: Reordering
  let refresher: Refresher
  let callbacks: ViewportCallbacks
  let unseenChanges: UnseenChangeCheck
  private(set) weak var host: (any ListHost)?
  private var needsFirstLoad: Bool = true
  private let lifetime: ScreenLifetime?
  /// The title and the bar buttons.
  public let frame: ScreenFrame
  /// The index of a view that reads it only when it reloads.
  package var indexOfView: [(title: String, section: Int)]?

  /// Creates a driver. It builds nothing until it is attached.
  public init(_ screen: Screen, clock: any Clock<Duration> = ContinuousClock()) {
    var screen = screen
    lifetime = screen.takeLifetime()
    let time = Timekeeper(clock)
    reports = OneTimeReports(site: screen.site)
    tracker = ReadTracker(site: screen.site)
    scheduler = UpdateScheduler(tracker: tracker, time: time)
    content = ShownContent(screen, tracker: tracker, scheduler: scheduler, reports: reports)
    controls = ControlInput(place: place, tracker: tracker, scheduler: scheduler, time: time)
    selection = SelectionInput(content: content, tracker: tracker, time: time)
    buttons = ButtonWork(tracker: tracker)
    let images = RowImages(tracker: tracker)
    reordering = Reordering(content: content, tracker: tracker, scheduler: scheduler)
    refresher = Refresher(content: content, tracker: tracker, scheduler: scheduler)
    callbacks = ViewportCallbacks(
      content: content, place: place, tracker: tracker, scheduler: scheduler, time: time,
      images: images)
    unseenChanges = UnseenChangeCheck(
      content: content, controls: controls, reordering: reordering, tracker: tracker,
      scheduler: scheduler, time: time, reports: reports)
    frame = ScreenFrame(
      title: screen.title, content: content, tracker: tracker, scheduler: scheduler, time: time)
    content.overlay { [weak reordering, weak selection, weak frame] snapshot in
      reordering?.overlay(on: &snapshot)
      frame?.overlay(on: &snapshot)
      selection?.overlay(on: &snapshot)
    } rows: { [controls, buttons] row, node in
      images.overlay(on: &node, of: row)
      let hasNewSpinner = buttons.overlay(on: &node, of: row)
      return controls.overlay(on: &node, of: row) || hasNewSpinner
    }
    scheduler.onUpdate { [weak self] in self?.update() ?? false }
  }

  /// Shows the content in `host`, starting with a reload. The host is held weakly.
  public func attach(to host: some ListHost) {
    (self.host, needsFirstLoad) = (host, true)
    place.attach(to: host)
    setNeedsUpdate()
    flush()
  }
}

// MARK: - Updating

extension ListDriver {
  /// Asks for an update, for a builder that reads something that Observation cannot see.
  public func setNeedsUpdate() {
    tracker.invalidate(.sections, isStateChange: true)
  }

  /// Applies a pending update now, whatever the throttle, and those that its callbacks cause.
  ///
  /// During a batch or a drag it does nothing: the update follows when that ends.
  public func flush() {
    scheduler.flush()
  }

  /// Asks for an update in a later turn, which runs no builder unless its state has changed.
  package func requestUpdate() { scheduler.requestUpdate() }

  /// Has updates wait for as long as a host is busy with a gesture of its own.
  package func holdUpdates(while isBusy: @escaping () -> Bool) { scheduler.hold(while: isBusy) }

  /// Whether the host is being updated, so that what its views report is none of the user's doing.
  public var isUpdating: Bool { scheduler.isUpdating }
  package var isAwaitingBatches: Bool { scheduler.isAwaitingBatches }

  /// While a list hibernates, it holds none of the app's closures between updates.
  package func setHibernating(_ hibernates: Bool) {
    guard hibernates != content.isHibernating else { return }
    content.isHibernating = hibernates
    if hibernates {
      didLeaveWindow()
      viewportDidChange()
      content.dropUnusedClosures()
    } else {
      setNeedsUpdate()
      flush()
    }
    refresher.isSuspended = content.isHibernating
  }

  package func didLeaveWindow() { buttons.cancelAll() }

  /// Set it while another screen hides this one. The list then builds nothing, and catches up at once
  /// when it is uncovered.
  public var isCovered: Bool {
    get { scheduler.isCovered }
    set {
      guard newValue != scheduler.isCovered else { return }
      scheduler.isCovered = newValue
      guard newValue else { return flush() }
      didLeaveWindow()
      // A view that has been taken away never hears how its drag ends.
      reordering.endDrag()
    }
  }

  /// For a list that something may hold on to after its screen has closed.
  package func forgetScreen() {
    content.forgetScreen()
    setHibernating(true)
    setNeedsUpdate()
    scheduler.isCovered = false
    flush()
  }

  package func stopCheckingForUnseenChanges() { unseenChanges.isEnabled = false }
  package func checkForUnseenRows() { unseenChanges.checkStructure() }
  package func freshRender() -> FreshRender? { unseenChanges.freshRender() }

  private func update() -> Bool {
    guard let host else { return false }
    scheduler.updating { change(host) }
    selection.chooseWaitingRows()
    viewportDidChange()
    content.dropUnusedClosures()
    return true
  }

  private func change(_ host: any ListHost) {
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
  func needsReload(forIndexOf snapshot: Snapshot) -> Bool {
    guard let indexOfView, controls.focusedField?.row.slot?.isBar != false else {
      return false
    }
    return !indexOfView.elementsEqual(snapshot.indexTitles, by: ==)
  }
}
