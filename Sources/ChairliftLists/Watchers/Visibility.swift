import ChairliftDiff

/// Works out which rows to tell that they appear, disappear or come near, and when to tell the app
/// where the reader is.
///
/// It compares sets of live rows, so each is told once however the host's view reports it. It keeps
/// the closure that ends what it has started, since the row may have another by then, or none.
@MainActor
struct Visibility {
  private struct Appearance {
    let row: LiveRow
    /// Whether `onAppear` has run. Until it has, `end` is the row's newest `onDisappear`.
    var hasStarted: Bool = false
    var end: (() -> Void)?
  }

  private(set) var visible: [LiveRow] = []
  /// Those of the visible rows that have a handler, a task or an image to load.
  private(set) var watchers: [LiveRow] = []
  /// Those that have an `onAppear` or an `onDisappear`.
  private var appearances: [Appearance] = []
  private(set) var prefetched: [LiveRow] = []
  /// The rows that have been told to prefetch, and have not appeared.
  private var prefetches: [(row: LiveRow, cancel: (() -> Void)?)] = []
  /// Those of `prefetched` that have been on screen.
  private var wasShown: [LiveRow] = []
  private var position: ListPosition?
  /// Rows ahead are built only for a list that has been seen to prefetch.
  private var usesPrefetching: Bool = false

  /// The callbacks that end everything that has started.
  var endings: [() -> Void] { appearances.compactMap(\.end) + prefetches.compactMap(\.cancel) }

  /// The callbacks to run for a viewport. `row` gives the live row at a slot.
  mutating func update(to viewport: Viewport, in snapshot: Snapshot, row: (ListSlot) -> LiveRow)
    -> [() -> Void]
  {
    let wasVisible = visible
    var (visible, watchers): ([LiveRow], [LiveRow]) = ([], [])
    visible.reserveCapacity(viewport.entries.count)
    for (index, entry) in viewport.entries.enumerated() where viewport.isOnScreen {
      let isAsBefore = index < wasVisible.count && wasVisible[index].slot == entry.slot
      let row = isAsBefore ? wasVisible[index] : row(entry.slot)
      guard row.slot != nil else { continue }
      visible.append(row)
      if row.watchesVisibility { watchers.append(row) }
    }
    (self.visible, self.watchers) = (visible, watchers)
    usesPrefetching =
      usesPrefetching || watchers.contains { $0.handles(.prefetch) || !$0.imageRequests.isEmpty }
    let paths = viewport.upcoming ?? (usesPrefetching ? upcoming(in: snapshot) : [])
    prefetched = paths.map { row(.row($0)) }
    // A row that has scrolled just out of view is near, but it has had its chance to load.
    wasShown = prefetched.isEmpty ? [] : prefetched.filter(Set(wasShown + wasVisible).contains)

    if watchers.isEmpty, prefetched.isEmpty, appearances.isEmpty, prefetches.isEmpty {
      return tellPosition(viewport, in: snapshot)
    }
    let ends = endAppearances() + endPrefetches()
    return ends + startAppearances() + startPrefetches() + tellPosition(viewport, in: snapshot)
  }

  private mutating func endAppearances() -> [() -> Void] {
    guard !appearances.isEmpty else { return [] }
    let stays = Set(visible)
    defer { appearances.removeAll { !stays.contains($0.row) } }
    return appearances.filter { !stays.contains($0.row) }.compactMap(\.end)
  }

  /// A row that gets its first `onAppear` while it is on screen appears then.
  private mutating func startAppearances() -> [() -> Void] {
    appearances.removeAll { !$0.hasStarted }
    var started = Set(appearances.lazy.map(\.row))
    var starts: [() -> Void] = []
    for row in watchers where row.handles(.appear) || row.handles(.disappear) {
      guard started.insert(row).inserted else { continue }
      let start = row.handler(for: .appear)
      appearances.append(
        Appearance(row: row, hasStarted: start != nil, end: row.handler(for: .disappear)))
      if let start { starts.append(start) }
    }
    // In reading order, as they will be told when they go.
    appearances.sort { $0.row.slot ?? .topBar < $1.row.slot ?? .topBar }
    return starts
  }

  private mutating func endPrefetches() -> [() -> Void] {
    guard !prefetches.isEmpty else { return [] }
    let (shown, near) = (Set(visible), Set(prefetched))
    prefetches.removeAll { shown.contains($0.row) }
    defer { prefetches.removeAll { !near.contains($0.row) } }
    return prefetches.filter { !near.contains($0.row) }.compactMap(\.cancel)
  }

  private mutating func startPrefetches() -> [() -> Void] {
    guard !prefetched.isEmpty else { return [] }
    var told = Set(prefetches.map(\.row) + wasShown + visible)
    return prefetched.compactMap { row in
      guard row.handles(.prefetch), told.insert(row).inserted else { return nil }
      prefetches.append((row, row.handler(for: .cancelPrefetch)))
      return row.handler(for: .prefetch)
    }
  }

  private mutating func tellPosition(_ viewport: Viewport, in snapshot: Snapshot) -> [() -> Void] {
    guard viewport.isOnScreen, let onScroll = snapshot.settings.onScroll else { return [] }
    let new = ListPosition(
      visibleIDs: visible.compactMap(\.id),
      sectionID: visible.first?.slot.map { snapshot.sections[$0.section].id },
      isAtTop: viewport.isAtTop, isAtBottom: viewport.isAtBottom)
    defer { position = new }
    return new == position ? [] : [{ onScroll(new) }]
  }

  /// A screenful of rows on either side of those that are visible.
  private func upcoming(in snapshot: Snapshot) -> [RowPath] {
    let paths = visible.compactMap { $0.slot?.path }
    guard let first = paths.min(), let last = paths.max() else { return [] }
    return snapshot.rows(beyond: last, step: 1, limit: paths.count)
      + snapshot.rows(beyond: first, step: -1, limit: paths.count)
  }
}
