#if os(iOS) || os(Linux)
import ChairliftDiagnostics
import ChairliftDiff
import ChairliftLists
import ChairliftSupport

/// The one update path of collection views and table views.
@MainActor
final class UIKitHost {
  let driver: ListDriver
  let binder: RowBinder
  let commands: RowCommands
  let drags: RowDrags
  var scrollEvents = ScrollEvents()
  private(set) var scroller: Scroller?
  private(set) var bars: Bars?
  /// Weak, because the surface owns this host along with the view's data source and delegate.
  private(set) weak var surface: (any ListSurface)?

  private let frame: FrameBinder
  private let refresh = PullToRefresh()
  private let viewportReport = Coalescer()
  private let afterDrop = Coalescer()
  private var sentinel: Sentinel?
  private var prefetching = Prefetching()
  private var selection = ViewSelection()
  /// Those of the batches that may still be animating.
  private var completions: [@MainActor () -> Void] = []
  private var slide: ChatSlide?
  private var supplementariesNeedResizing: Bool = false
  private var focusNeedsRevealing: Bool = false
  /// Whether the focused row was on screen at the last report. A reader who has scrolled away
  /// from the field is not brought back.
  private var showsFocusedRow: Bool = false

  init(_ screen: Screen, in view: UIScrollView, clock: any Clock<Duration>) {
    driver = ListDriver(screen, clock: clock)
    binder = RowBinder(driver: driver, list: view)
    commands = RowCommands(driver: driver)
    drags = RowDrags(driver: driver)
    frame = FrameBinder(driver.frame)
  }

  var isOnScreen: Bool { scroller?.isOnScreen ?? false }
  var cellEvents: CellEvents { commands.events }

  /// Nil if there are none, or UIKit would keep room for them.
  var indexTitles: [String]? {
    let titles = driver.indexTitles.map(\.title)
    return titles.isEmpty ? nil : titles
  }

  func attach(to surface: some ListSurface) {
    let view = surface.scrollView
    sentinel = Sentinel.watch(view, for: self)
    self.surface = surface
    scroller = Scroller(surface: surface, driver: driver)
    bars = Bars(view, driver: driver) { [weak self] in self?.coveredEdgesDidChange(bottomGrew: $0) }
    binder.contentDidResize = { [weak self] in self?.contentDidResize(in: $0) }
    binder.editControlsDidChange = { [weak self] in self?.surface?.editControlsDidChange() }
    driver.holdUpdates { [weak self] in
      guard let self, isOnScreen else { return false }
      return commands.isShowingMenu || self.surface?.isReordering == true
    }
    driver.setHibernating(view.window == nil)
    driver.attach(to: self)
    restIfCovered()
  }

  /// Takes everything of this list's out of the view. It runs none of the app's closures.
  func detach(from view: UIScrollView) {
    guard let sentinel = sentinel.take() else { return }
    (surface, scroller, scrollEvents) = (nil, nil, ScrollEvents())
    commands.events = CellEvents()
    sentinel.stop()
    bars.take()?.remove()
    refresh.remove(from: view)
    frame.remove()
    binder.releaseViews()
  }

  /// For a drag, a tap on the status bar and a tap on the index.
  func userWillScroll() {
    scroller?.userWillScroll()
    driver.userDidTryToScroll()
  }

  func willDisplay(_ cell: some ConfigurableCell, at indexPath: IndexPath) {
    (cell.contentView as? ElementsView)?.isDisplayed = true
    if let surface { selection.prepare(indexPath, on: surface, driver: driver) }
    setNeedsViewportReport()
    cellEvents.willDisplay(cell, indexPath)
  }

  func didEndDisplaying(_ cell: UIView) {
    setNeedsViewportReport()
    cellEvents.didEndDisplaying(cell)
  }

  /// A drag from a selected row asks about every selected row. Only the one under the finger moves.
  func dragItems(at indexPath: IndexPath, for session: any UIDragSession) -> [UIDragItem] {
    let own = cellEvents.dragItems(indexPath)
    let isHeld =
      !driver.row(at: indexPath).marks.isSelected
      || surface?.cell(at: indexPath).map { $0.bounds.contains(session.location(in: $0)) } == true
    return isHeld ? drags.lift(at: indexPath, as: own) : own
  }

  /// A section that has rows, even if the view's index is stale.
  func section(forIndexTitle title: String, at index: Int) -> Int {
    let entries = driver.indexTitles
    let entry = (entries.dropFirst(index).prefix(1) + entries).first { $0.title == title }
    return entry?.section ?? driver.sections.firstIndex { $0.count > 0 } ?? 0
  }

  func prefetch(_ indexPaths: [IndexPath]) {
    let rows = indexPaths.map(driver.row)
    prefetching.add(rows)
    setNeedsViewportReport()
  }

  func cancelPrefetching(_ indexPaths: [IndexPath]) {
    prefetching.cancel(indexPaths)
    setNeedsViewportReport()
  }

  /// UIKit calls back in the middle of layout, when it must not be asked what is visible.
  func setNeedsViewportReport() {
    viewportReport.schedule { [weak self] in self?.reportViewport() }
  }

  /// The safe area can arrive after the window does. This comes in the middle of layout.
  func insetsDidChange() {
    bars?.overlay.setNeedsLayout()
    surface?.geometryDidChange()
    setNeedsViewportReport()
  }

  private func reportViewport() {
    bars?.followList()
    scroller?.followBottom()
    if focusNeedsRevealing { scroller?.revealFocusedRow() }
    focusNeedsRevealing = false
    driver.viewportDidChange()
    guard isOnScreen, let surface else { return }
    binder.noteDisplayed(surface.visibleViews)
    selection.follow(driver, on: surface)
    showsFocusedRow = driver.focusedField?.row.slot.map(surface.visibleSlots.contains) ?? false
    if driver.focusedField != nil { followFocus() }
  }

  /// This may come inside the keyboard's animation, which the rows then move with.
  private func coveredEdgesDidChange(bottomGrew: Bool) {
    keepFocusedRowInView()
    guard !driver.isUpdating, !drags.isDropping else { return }
    scroller?.followBottom()
    if bottomGrew { scroller?.revealFocusedRow() }
  }

  private func keepFocusedRowInView() {
    guard showsFocusedRow else { return }
    focusNeedsRevealing = true
    setNeedsViewportReport()
  }

  /// A header is resized in an update, since that may take a batch, which may take the keyboard.
  private func contentDidResize(in row: LiveRow) {
    if row.slot?.isSupplementary == true {
      supplementariesNeedResizing = true
      if !driver.isUpdating { driver.requestUpdate() }
    }
    if driver.focusedField?.row === row, !driver.isUpdating { focusNeedsRevealing = true }
    setNeedsViewportReport()
  }

  /// Outside a navigator, nothing says that a view with no window is covered, so its list goes on.
  private func restIfCovered() {
    driver.isCovered = frame.isInNavigator && listView?.window == nil
  }

  private func followFocus() {
    [listView, bars?.overlay].compactMap { $0 }.followFocus()
  }
}

extension UIKitHost: ListHost {
  var viewport: Viewport? {
    guard var viewport = scroller?.viewport else {
      prefetching = Prefetching()
      return nil
    }
    viewport.upcoming = prefetching.upcoming(beyond: viewport)
    return viewport
  }

  func reload() {
    guard let surface else { return }
    surface.reloadData()
    supplementariesNeedResizing = false
    bars?.update()
    // A reload is lazy, and a batch after it would take the new counts for the old.
    if isOnScreen { surface.scrollView.layoutIfNeeded() }
  }

  func apply(
    _ update: BatchUpdate, commit: @escaping () -> Void, completion: @escaping @MainActor () -> Void
  ) {
    guard let surface else { return completion() }
    surface.scrollView.layoutIfNeeded()
    if slide == nil, driver.animatesChanges, scroller?.isFollowingBottom == true {
      slide = ChatSlide(on: surface, driver: driver)
    }
    completions.append(completion)
    animating(update.isAnimated) {
      surface.performBatch {
        commit()
        surface.makeCalls(for: update)
      } completion: { [weak self] _ in
        completion()
        self?.setNeedsViewportReport()
      }
    }
    if update.changesLayout {
      bars?.update()
      binder.redress()
      matchSupplementaryViews()
    }
  }

  /// Views are configured directly, because UIKit's `reconfigureItems` is a batch and needs a window.
  func patch(_ rows: [LiveRow], animated: Bool) {
    var hasRightKinds = true
    animating(animated) { hasRightKinds = binder.patch(rows) }
    if rows.contains(where: { $0.slot?.isBar == true }) { bars?.update() }
    guard rows.contains(where: { $0.slot?.isSupplementary == true }) else { return }
    if isOnScreen { matchSupplementaryViews() } else if !hasRightKinds { reload() }
  }

  func scroll(to target: ViewportTarget, animated: Bool) {
    scroller?.scroll(to: target, animated: animated)
  }

  func scrollCarousel(to path: RowPath, offset: Double) {
    guard isOnScreen, driver.contains(.row(path)) else { return }
    animating(false) { surface?.scrollCarousel(to: path, offset: CGFloat(offset)) }
  }

  func updateDidEnd() {
    let slide = slide.take()
    if !driver.isAwaitingBatches { completions = [] }
    guard let surface else { return }
    surface.contentDidChange()
    frame.follow(surface.scrollView)
    refresh.follow(driver, in: surface.scrollView)
    binder.redress()
    guard isOnScreen else { return }
    surface.scrollView.layoutIfNeeded()
    resizeSupplementaryViewsIfNeeded()
    selection.follow(driver, on: surface)
    if scroller?.isFollowingBottom == true { slide?.play(on: surface) }
    followFocus()
  }

  /// A header cannot be reloaded alone, so one that needs another class takes its section along.
  private func matchSupplementaryViews() {
    guard let surface else { return }
    var mismatched: [Int] = []
    for (slot, view) in surface.visibleSupplementaryViews {
      switch binder.rebind(view, to: slot) {
      case .wrongKind: mismatched.append(slot.section)
      case .rebound: supplementariesNeedResizing = true
      case .unchanged: break
      }
    }
    if !mismatched.isEmpty { animating(false) { surface.reloadSections(IndexSet(mismatched)) } }
    resizeSupplementaryViewsIfNeeded()
  }

  private func resizeSupplementaryViewsIfNeeded() {
    guard supplementariesNeedResizing else { return }
    supplementariesNeedResizing = false
    animating(false) { surface?.resizeSupplementaryViews() }
  }

  private func animating(_ isAnimated: Bool, _ changes: () -> Void) {
    if isAnimated { changes() } else { UIView.performWithoutAnimation(changes) }
  }
}

extension UIKitHost: SectionsLayoutHost {
  var listView: UIScrollView? { surface?.scrollView }
}

extension UIKitHost: SentinelWatcher {
  /// A scroll of this turn has not been reported yet, and later the view can no longer say.
  func viewWillLeaveWindow() {
    if viewportReport.isScheduled, !driver.isUpdating, !drags.isDropping {
      driver.measureViewport()
    }
  }

  func viewWillLayOutAtNewSize() {
    surface?.geometryDidChange()
  }

  func viewDidChange(traitsToo: Bool) {
    guard let scroller, let surface else { return }
    // The app's `onMove` runs while the view and the driver disagree on where the row is.
    guard !drags.isDropping else {
      return afterDrop.schedule { [weak self] in self?.viewDidChange(traitsToo: traitsToo) }
    }
    let hasWindow = surface.scrollView.window != nil
    if !hasWindow {
      scroller.park()
      commands.menuIsGone()
      // A batch that is cut short may never complete.
      for complete in completions { complete() }
    }
    // The scroller is still parked here, so what changed off screen arrives as one reload.
    driver.setHibernating(!hasWindow)
    restIfCovered()
    if hasWindow {
      bars?.arrange()
      binder.redress()
      surface.geometryDidChange()
    } else {
      bars?.followList()
    }
    scroller.geometryDidChange(rowsDidResize: traitsToo)
    keepFocusedRowInView()
    supplementariesNeedResizing = supplementariesNeedResizing || traitsToo
    if supplementariesNeedResizing, hasWindow { driver.requestUpdate() }
    setNeedsViewportReport()
  }

  func viewWasTaken() {
    guard let view = listView else { return }
    detach(from: view)
    for complete in completions { complete() }
    driver.setHibernating(true)
  }
}
#endif
