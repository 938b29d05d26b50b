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
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let content: ShownContent
  private let place = ReaderPlace()
  private let controls: ControlInput
  private let selection: SelectionInput
  private let buttons: ButtonWork
  private let reordering: Reordering
  private let refresher: Refresher
  private let callbacks: ViewportCallbacks
  private let unseenChanges: UnseenChangeCheck
  private let input: RowInput
  private let updater: ListUpdater
  private let lifetime: ScreenLifetime?
  /// The screen's title and bar buttons.
  public let frame: ScreenFrame

  /// Creates a driver. It builds nothing until it is attached to a host.
  ///
  /// - Parameters:
  ///   - screen: The screen to show.
  ///   - clock: Times the throttle and the driver's other waits. A test can pass its own.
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
    input = RowInput(
      content: content, place: place, controls: controls, selection: selection, buttons: buttons,
      unseenChanges: unseenChanges, scheduler: scheduler)
    updater = ListUpdater(
      content: content, place: place, controls: controls, callbacks: callbacks, tracker: tracker,
      scheduler: scheduler)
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
    updater.attach(to: host)
    setNeedsUpdate()
    flush()
  }

  /// The row, header or footer at a slot, built if it is not live. Hold it while it has a view.
  ///
  /// A slot that does not exist gives an empty row that is not in the list.
  public func row(at slot: ListSlot) -> LiveRow {
    content.row(at: slot)
  }

  /// What the host shows. While the list hibernates, it has none of the app's closures.
  var snapshot: Snapshot { content.snapshot }

  /// What the host shows, with the closures built again if the list hibernates.
  func snapshotWithClosures() -> Snapshot {
    content.restoreClosures()
    return content.snapshot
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

  /// Whether the driver is changing the host now. What its views report meanwhile is not the user's
  /// doing.
  public var isUpdating: Bool { scheduler.isUpdating }
  package var isAwaitingBatches: Bool { scheduler.isAwaitingBatches }

  /// The index titles of a view that reads them only when it reloads.
  package var indexOfView: [(title: String, section: Int)]? {
    get { updater.indexOfView }
    set { updater.indexOfView = newValue }
  }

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

  /// Whether another screen hides this one. A covered list builds nothing, and catches up at once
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
    guard let host = updater.host else { return false }
    scheduler.updating { updater.update(host) }
    selection.chooseWaitingRows()
    viewportDidChange()
    content.dropUnusedClosures()
    return true
  }
}

// MARK: - Input

extension ListDriver {
  /// Reports that the user selected a row. The newest handler runs, if the row is still there.
  public func select(_ row: LiveRow) { input.select(row) }

  /// Reports that the user used a row's delete control.
  public func delete(_ row: LiveRow) { input.delete(row) }

  /// Runs the newest version of a swipe or menu command, if the row still offers it.
  public func perform(_ action: RowAction, on row: LiveRow) { input.perform(action, on: row) }

  package func tap(_ path: ControlPath, in row: LiveRow) { input.tap(path, in: row) }
  package func submit(_ path: ControlPath, in row: LiveRow) { input.submit(path, in: row) }

  package func step(by steps: Int, at path: ControlPath, in row: LiveRow) {
    input.step(by: steps, at: path, in: row)
  }

  /// Reports the value that a control now shows.
  package func enter(
    _ value: ControlValue, at path: ControlPath, in row: LiveRow, isComposing: Bool = false
  ) {
    input.enter(value, at: path, in: row, isComposing: isComposing)
  }

  /// The rows' tasks, their loads of images, and the actions of their buttons.
  package var rowWork: [Task<Void, Never>] { buttons.tasks + callbacks.tasks }

  /// For a host in which the fields of a native view's fallback can take the keyboard.
  package func workFallbackControls() { controls.worksFallbacks = true }

  /// The text field that has the keyboard. A host follows this after each update.
  package var focusedField: (row: LiveRow, path: ControlPath)? { controls.focusedField }

  /// Reports that the user has moved the keyboard to a field, or away from all of them.
  package func setFocusedField(_ field: (row: LiveRow, path: ControlPath)?) {
    controls.moveFocus(to: field)
    if updater.needsReloadForIndex { requestUpdate() }
  }

  /// Whether the screen has pull to refresh.
  public var canRefresh: Bool { content.snapshot.settings.onRefresh != nil }

  /// Whether a refresh is under way. A host reads this after each update.
  public var isRefreshing: Bool { refresher.isRefreshing }

  /// Starts a refresh, unless one is under way. It is cancelled if the list goes first.
  public func refresh() {
    refresher.start(didEnd: unseenChanges.prepare())
  }

  /// Waits for the refresh that is under way, if one is.
  package func waitForRefresh() async { await refresher.wait() }
}

// MARK: - Scrolling

extension ListDriver {
  /// Scrolls once the pending update has landed. Nothing happens if the row is not there by then,
  /// or by the first update on screen.
  public func scroll(to destination: ScrollDestination, animated: Bool = true) {
    place.request(destination, animated: animated)
    scheduler.requestUpdate()
  }

  /// Reports that the user chose a section from the index, and has the host scroll to it.
  ///
  /// - Parameter section: The section's offset, as ``indexTitles`` gives it.
  public func chooseFromIndex(section: Int) {
    guard sections.indices.contains(section),
      let slot = content.snapshot.firstSlot(from: RowPath(section: section, item: 0))
    else { return }
    userDidTryToScroll()
    place.jump(to: .reveal(slot, .top))
  }

  /// Returns the offset of the section whose index title starts with a typed letter, if there is
  /// one.
  ///
  /// Of several such sections, it is the first after the one at the top of the screen, or else the
  /// first of all.
  public func indexedSection(startingWith letter: Character) -> Int? {
    let top = place.measure().entries.first?.slot.section ?? 0
    let matches = indexTitles.filter { $0.title.lowercased().hasPrefix(letter.lowercased()) }
    return (matches.first { $0.section > top } ?? matches.first)?.section
  }

  /// Delivers the callbacks that depend on what is visible. A host calls it after any change.
  ///
  /// It reads the viewport and runs the app's code at once, so never call it in the middle of layout.
  public func viewportDidChange() {
    guard updater.host != nil, !scheduler.isUpdating, !tracker.isTracking else { return }
    for tell in controls.takeFocusCallbacks() { tell() }
    callbacks.run()
  }

  /// Has the host make a scroll that had to wait, or else put the reader's place back.
  ///
  /// A host calls it when its view has a new size, but only while it has a window and room. It
  /// neither reads the viewport nor runs the app's callbacks, so ``viewportDidChange()`` must follow.
  public func viewportDidResize() {
    place.viewDidResize()
  }

  /// For a view that has a window or other insets now, but whose rows are laid out as before.
  package func viewportDidMove() { place.catchUp() }

  /// Reports that the user is trying to scroll, which gives an `onNearEnd` or `onNearStart` handler
  /// that gave up another chance.
  ///
  /// - Parameter carousel: For a sideways scroll, the offset of the carousel's section.
  public func userDidTryToScroll(carousel: Int? = nil) {
    if carousel == nil { place.userWillScroll() }
    callbacks.userDidTryToScroll(carousel: carousel)
  }

  /// The host has made some sections afresh by itself. They are restored when it is next measured.
  package func carouselsDidRewind() { place.carouselsDidRewind() }

  /// For a host that keeps no sideways offsets of its own.
  package func firstItem(ofCarousel section: Int) -> Viewport.Entry? {
    place.firstItem(ofCarousel: section)
  }
  package func recordCarousel(_ entries: [Viewport.Entry]) { place.recordCarousel(entries) }

  /// What is on screen, or while the view cannot say, what will be.
  @discardableResult
  package func measureViewport() -> Viewport { place.measure() }

  /// Scrolls now, or once the view can lay out.
  package func jump(to target: ViewportTarget) { place.jump(to: target) }
}

// MARK: - Reordering

extension ListDriver {
  /// Whether the user may drag a row.
  public func canMove(_ row: LiveRow) -> Bool { reordering.canMove(row) }

  /// Starts a drag, and returns whether the row may move. Updates then wait until ``endDrag()``.
  public func beginDrag(_ row: LiveRow) -> Bool { reordering.beginDrag(row) }

  /// Returns the nearest path at which the dragged row can be dropped, or nil if that section
  /// cannot take it.
  ///
  /// - Parameter proposed: Where the row is held. Like the result, it is the path that the row
  ///   would have after the move.
  public func dropTarget(near proposed: RowPath) -> RowPath? {
    reordering.dropTarget(near: proposed)
  }

  /// Records that the view has moved the dragged row, and tells the app.
  ///
  /// The host is not called, so this is safe inside `moveItemAt`. The row stays where it was dropped
  /// until the app's work on the move has ended, and then goes back if the state did not follow.
  public func drop(at proposed: RowPath) {
    place.userDidDropRow()
    reordering.drop(at: proposed)
  }

  /// Ends the drag, and lets updates go on. UIKit needs this to come a turn later than the drop.
  public func endDrag() {
    reordering.endDrag()
    // The items were kept for the drag's sake, and the update lets go of them.
    if content.isHibernating { scheduler.requestUpdate() }
  }

  package var draggedPath: RowPath? { reordering.draggedPath }

  /// Returns where the dragged row would go when it is moved by keyboard, or nil if it can go no
  /// further.
  ///
  /// At the end of a section, that is in the nearest section that takes the row.
  ///
  /// - Parameter step: How many places to go on, or back if it is negative. In a grid, a line is several.
  public func dropTarget(stepping step: Int) -> RowPath? { reordering.dropTarget(stepping: step) }
}
