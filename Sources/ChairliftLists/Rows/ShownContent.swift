import ChairliftDiagnostics
import ChairliftSupport

/// What a host shows: a snapshot, and the rows that are live in it. It runs the app's builders.
///
/// Row closures capture the controller that owns the list, which is a cycle. A host breaks it by
/// hibernating while it has no window. Only the structure is then kept, and none of the closures.
@MainActor
final class ShownContent {
  /// During an update, this is the current stage's content.
  private(set) var snapshot = Snapshot()
  /// Changes with each update and each stage. A row from an earlier one must be rebuilt.
  private var generation: Int = 0
  var isHibernating: Bool = false
  /// Whether the host draws a search field itself.
  var hasSearchBar: Bool = false

  private var screen: Screen
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let reports: OneTimeReports
  private let nextTurn = Coalescer()
  private var liveRows = LiveRows()
  /// Rows that have left the list, and whose callbacks may not have run yet.
  private var removedRows: [LiveRow] = []
  private var overlaySections: (inout Snapshot) -> Void = { _ in }
  private var overlayRow: (LiveRow, inout Node) -> Bool = { _, _ in false }

  init(_ screen: Screen, tracker: ReadTracker, scheduler: UpdateScheduler, reports: OneTimeReports)
  {
    self.screen = screen
    self.tracker = tracker
    self.scheduler = scheduler
    self.reports = reports
  }

  /// Sets how to add what the user has done, and the state has not answered, to each new build.
  /// `rows` returns whether the row must be redrawn even if it compares as equal.
  func overlay(
    sections: @escaping (inout Snapshot) -> Void, rows: @escaping (LiveRow, inout Node) -> Bool
  ) {
    (overlaySections, overlayRow) = (sections, rows)
  }

  var rows: [LiveRow] { liveRows.all() }
  var outdatedRows: [LiveRow] { liveRows.all(builtBefore: generation) }

  /// The row at a slot, built if it is not live. A slot that does not exist gives an empty row.
  func row(at slot: ListSlot) -> LiveRow {
    if let row = liveRows.row(at: slot) { return row }
    restoreClosures()
    let row = LiveRow(slot: snapshot.contains(slot) ? slot : nil)
    guard row.slot != nil else { return row }
    liveRows.add(row, at: slot)
    rebuild([row])
    return row
  }

  /// The way to the newest sections. If anything is stale, every live row becomes outdated.
  func beginUpdate() -> Transition {
    guard tracker.isStale || snapshot.isSkeleton else { return Transition(keeping: snapshot) }
    let new = tracker.isStale(.sections) || snapshot.isSkeleton ? buildSnapshot() : nil
    tracker.renew(.rows)
    generation += 1
    return new.map { Transition(from: snapshot, to: $0) } ?? Transition(keeping: snapshot)
  }

  /// Runs the sections builder for a look at the newest state. The list goes on as if it had not.
  func preview() -> Snapshot {
    var content = ListContent()
    tracker.track(.rows) { content = screen.content() }
    return Snapshot(content, hasSearchBar: hasSearchBar)
  }

  /// Takes a snapshot in which every slot is where it was.
  func install(_ new: Snapshot) {
    snapshot = new
  }

  func install(_ new: Snapshot, relocating destination: (ListSlot) -> ListSlot?) {
    snapshot = new
    generation += 1
    removedRows += liveRows.relocate { destination($0).flatMap { new.contains($0) ? $0 : nil } }
  }

  /// Builds rows from the snapshot, and returns those that now look different.
  @discardableResult
  func rebuild(_ rows: [LiveRow]) -> [(row: LiveRow, hasNewKind: Bool)] {
    let (snapshot, generation, overlayRow) = (snapshot, generation, overlayRow)
    var built: [BuiltRow] = []
    built.reserveCapacity(rows.count)
    tracker.track(.rows) {
      for row in rows { built.append(snapshot.build(row.slot)) }
    }
    var changed: [(row: LiveRow, hasNewKind: Bool)] = []
    func update(_ row: LiveRow, to new: inout BuiltRow) {
      var marks = RowMarks()
      if let path = row.slot?.path { marks = snapshot.marks(of: new, at: path) }
      for case .tooDeep in new.element.traits { reportDepth() }
      if snapshot.isEdited(marks) {
        new.element.traits.removeAll { if case .handler(.select, _) = $0 { true } else { false } }
      }
      // Swapping moves each part where assigning would copy it.
      swap(&row.erasedID, &new.id)
      row.traits = new.element.traits
      if overlayRow(row, &new.element.node) || new.element.node != row.node
        || new.height != row.height || marks != row.marks
      {
        changed.append((row, new.element.node.native?.kind != row.kind))
        (row.marks, row.height) = (marks, new.height)
      }
      swap(&row.node, &new.element.node)
      row.generation = generation
    }
    for index in rows.indices { update(rows[index], to: &built[index]) }
    return changed
  }

  /// Lets go of the screen's builder, for good.
  func forgetScreen() {
    screen = Screen(screen.title) {}
  }

  /// Lets go of the closures that nothing will run. A view may hold a removed row for ever.
  func dropUnusedClosures() {
    guard !scheduler.isUpdating else { return }
    for row in removedRows { row.dropClosures() }
    removedRows = []
    guard isHibernating else { return }
    // A drag that goes on needs the items, to move one.
    if !snapshot.isSkeleton {
      snapshot = snapshot.skeleton(keepsItems: scheduler.isPaused, rebuilt: preview)
    }
    for row in rows { row.dropClosures() }
  }

  /// For a view that lays out with no window. The closures are dropped again in the next turn.
  func restoreClosures() {
    guard snapshot.isSkeleton, !scheduler.isUpdating, !tracker.isTracking else { return }
    let new = buildSnapshot()
    if Transition(from: snapshot, to: new).stages.isEmpty,
      new.sections.map(\.style) == snapshot.sections.map(\.style)
    {
      snapshot = new
    } else {
      // The view is using the old structure, so it gets empty rows until the update.
      snapshot.isSkeleton = false
    }
    tracker.invalidate(.sections, isStateChange: true)
    nextTurn.schedule { [weak self] in self?.dropUnusedClosures() }
  }

  private func buildSnapshot() -> Snapshot {
    if !snapshot.isIntact {
      screen.site.report(
        "A collection changed after it was given to a section, so its rows cannot be compared.",
        remedy: "Pass a value, such as `Array(results)`, not a live view.")
    }
    var content = ListContent()
    tracker.renew(.sections)
    tracker.track(.sections) { content = screen.content() }
    var snapshot = Snapshot(content, hasSearchBar: hasSearchBar)
    overlaySections(&snapshot)
    return snapshot
  }

  private func reportDepth() {
    reports.report(
      "A row's elements are nested over \(Element.depthLimit) levels deep, so the inner ones are "
        + "shown without their stacks and padding.",
      remedy: "Show a deep tree as one row for each item, indented with `padding`.")
  }
}
