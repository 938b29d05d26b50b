import ChairliftDiff
import ChairliftSupport

/// Keeps a ``ListHost`` showing a screen's newest content.
///
/// It tracks what the builders read, makes one update of all the changes in a main-actor turn,
/// diffs against what the host really shows, and never lets updates overlap. Only the rows that a
/// host asks for are built.
@MainActor
public final class ListDriver {
  let screen: Screen
  let time: Timekeeper
  let tracker: ReadTracker
  package let reports: OneTimeReports
  weak var host: (any ListHost)?

  /// What the host shows. During an update, that is the current stage's content.
  var shown = Snapshot()
  var liveRows = LiveRows()
  /// Changes with `shown` and with each update. A row from an earlier one must be rebuilt.
  var generation: Int = 0
  var schedule = UpdateSchedule()
  var scrolling = ScrollRequests()
  var place = Place()
  var focus = FieldFocus()
  var draggedRow: LiveRow?
  /// Rows with unanswered input. They stay live, so that it is still there if they scroll back.
  var editedRows: Set<LiveRow> = []
  var pendingDrops = PendingDrops()
  var refreshTask: Task<Void, Never>?
  package var checksForUnseenChanges: Bool = true
  var isHibernating: Bool = false
  /// Whether a refresh is under way. A host follows this after each update.
  public internal(set) var isRefreshing: Bool = false
  let visibility = Visibility()
  let edges = EdgeWatcher()

  /// Creates a driver. It builds nothing until it is attached.
  public init(_ screen: Screen, clock: any Clock<Duration> = ContinuousClock()) {
    self.screen = screen
    time = Timekeeper(clock)
    tracker = ReadTracker(site: screen.site)
    reports = OneTimeReports(site: screen.site)
    tracker.onStale { [weak self] in self?.updateWhenDue() }
  }

  deinit {
    refreshTask?.cancel()
  }

  /// Shows the content in `host`, starting with a reload. The host is held weakly.
  public func attach(to host: some ListHost) {
    self.host = host
    schedule.needsFirstLoad = true
    setNeedsUpdate()
    flush()
  }

  /// The row, header or footer at a slot, built if it is not live. Hold it while it has a view.
  ///
  /// A slot that does not exist gives an empty row that is not in the list.
  public func row(at slot: ListSlot) -> LiveRow {
    if let row = liveRows.row(at: slot) { return row }
    restoreClosures()
    let row = LiveRow(slot: shown.contains(slot) ? slot : nil)
    guard row.slot != nil else { return row }
    liveRows.add(row, at: slot)
    rebuild([row])
    return row
  }

  /// Asks for an update, for a builder that reads something that Observation cannot see.
  public func setNeedsUpdate() {
    tracker.invalidate(.sections, isStateChange: true)
  }

  /// Scrolls once the pending update has landed. Nothing happens if the row is not there then.
  public func scroll(to destination: ScrollDestination, animated: Bool = true) {
    scrolling.direct = (destination, animated)
    tracker.invalidate(.rows)
  }

  /// Delivers the callbacks that depend on what is visible. A host calls it after any change.
  ///
  /// It reads the viewport and runs the app's code at once, so never call it in the middle of layout.
  public func viewportDidChange() {
    guard !schedule.isUpdating else { return }
    reportViewport(stateDidChange: false)
  }

  func reportViewport(stateDidChange: Bool) {
    guard host != nil, !tracker.isTracking else { return }
    let isCurrent = !tracker.isStale
    for tell in focus.takeChanges() { tell() }
    visibility.update(driver: self)
    edges.check(
      measureViewport(), driver: self, isCurrent: isCurrent, stateDidChange: stateDidChange)
  }

  /// Builds rows from what is shown, and returns those that now look different.
  @discardableResult
  func rebuild(_ rows: [LiveRow]) -> [LiveRow] {
    var built: [Snapshot.BuiltRow] = []
    built.reserveCapacity(rows.count)
    tracker.track(.rows) { [shown] in
      for row in rows { built.append(shown.build(row.slot)) }
    }
    var changed: [LiveRow] = []
    for (row, new) in zip(rows, built) {
      var node = new.element.node
      for case .tooDeep in new.element.traits { reportDepth() }
      if !row.inputs.isEmpty { row.overlayInputs(on: &node, at: time.now()) }
      focus.follow(from: row.node, to: node, in: row, isUpdating: schedule.isUpdating)
      if node != row.node || new.height != row.height { changed.append(row) }
      (row.node, row.traits, row.height, row.id) = (node, new.element.traits, new.height, new.id)
      row.generation = generation
    }
    if !editedRows.isEmpty {
      editedRows = editedRows.filter { $0.slot != nil && !$0.inputs.isEmpty }
    }
    return changed
  }

  private func reportDepth() {
    reports.report(
      "A row's elements are nested over \(Element.depthLimit) levels deep, so the inner ones are "
        + "shown without their stacks and padding.",
      remedy: "Show a deep tree as one row for each item, indented with `padding`.")
  }
}
