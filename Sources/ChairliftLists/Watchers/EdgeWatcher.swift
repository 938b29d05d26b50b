/// Works out which `onNearEnd` and `onNearStart` handlers to run, with an ``EdgeWatch`` for each.
@MainActor
struct EdgeWatcher {
  typealias Key = NearEdge.Key

  private struct Entry {
    var watch = EdgeWatch()
    var page = PageExpectation()
    var mark: EdgeScope.Mark?
    var carousel: Int?
    /// How many items a lone carousel had when the handler first saw it.
    var probedCount: Int?
  }

  /// What has happened since the last check, from the least to the most telling.
  private enum Change: Comparable {
    case none, update, ownWrite, automaticWrite, news
  }

  private var entries: [Key: Entry] = [:]
  /// Those of the sections that were removed last. One may be giving way to a spinner for a while.
  private var removed: [(id: AnyHashable, key: Key, entry: Entry)] = []
  /// As they were when the list was last on screen.
  private var nearKeys: Set<Key> = []
  private var wasOnScreen: Bool = false
  private var cursors: [AnyHashable] = []
  /// Whether the next change of state is a handler's own write.
  private var expectsOwnWrite: Bool = false
  private var change: Change = .none
  /// The carousels that the user has tried to scroll since the last check, and nil for the list.
  private var pulls: Set<Int?> = []

  /// When a check is next needed although nothing may have changed.
  var endOfPause: Duration? {
    wasOnScreen ? nearKeys.compactMap { entries[$0]?.watch.endOfPause }.min() : nil
  }

  /// Takes in an update that is about to land, and returns the pages that it may bring.
  mutating func follow(_ transition: Transition, stateChange: ReadTracker.StateChange?)
    -> AwaitedPages
  {
    change = max(change, .update)
    if let stateChange {
      change = max(
        change, expectsOwnWrite ? .ownWrite : stateChange == .automatic ? .automaticWrite : .news)
      expectsOwnWrite = false
    }
    if cursors != transition.new.settings.pagingCursors {
      cursors = transition.new.settings.pagingCursors
      for key in nearKeys { entries[key]?.watch.cursorDidAdvance() }
    }
    let pages = takeAwaitedPages(transition)
    if !transition.stages.isEmpty { relocate(through: transition) }
    return pages
  }

  mutating func userDidTryToScroll(carousel: Int?) {
    pulls.insert(carousel)
  }

  /// The handlers to run. Say what each one did with `didRun`.
  mutating func check(_ viewport: Viewport, in snapshot: Snapshot, at now: Duration) -> [NearEdge] {
    let near = NearEdge.all(in: viewport, of: snapshot) { probes($0, itemCount: $1) }
    defer { (wasOnScreen, change, pulls) = (viewport.isOnScreen, .none, []) }
    guard !near.isEmpty || !entries.isEmpty else { return [] }
    let (keys, wasNear) = (Set(near.map(\.key)), wasOnScreen ? nearKeys : [])
    // What answers one handler is no news to another that has given up, or two would never rest.
    let isAnswer =
      change == .automaticWrite || change == .news && entries.values.contains(where: \.watch.isBusy)
    let answered = near.first { entries[$0.key]?.watch.awaitsLastAnswer == true }?.key
    if change != .none {
      for key in entries.keys where !keys.contains(key) { entries[key]?.watch.updateWhileAway() }
    }
    let due = near.filter { edge in
      var entry = entries[edge.key] ?? takeRemoved(edge.key, in: snapshot) ?? Entry()
      defer { entries[edge.key] = entry }
      var event = event(at: edge, &entry, wasNear: wasNear.contains(edge.key), viewport: viewport)
      if case .news = event, entry.watch.isExhausted, isAnswer || answered ?? edge.key != edge.key {
        event = .tick
      }
      return entry.watch.handle(event, at: now)
    }
    if viewport.isOnScreen { nearKeys = keys }
    return due
  }

  mutating func didRun(
    _ key: Key, _ outcome: EdgeWatch.Outcome, didChangeList: Bool, addingRows: Bool
  ) {
    expectsOwnWrite = expectsOwnWrite || didChangeList
    entries[key]?.watch.didRun(outcome)
    entries[key]?.page.didRun(outcome, addingRows: addingRows)
  }

  private func event(at edge: NearEdge, _ entry: inout Entry, wasNear: Bool, viewport: Viewport)
    -> EdgeWatch.Event
  {
    // A mark walks its sections, which a step of scrolling must not do.
    if change != .none || !wasNear {
      let (earlier, mark) = (entry.mark, edge.scope.mark(at: edge.key.edge))
      (entry.mark, entry.carousel) = (mark, edge.carousel)
      if edge.carousel == nil { entry.probedCount = nil }
      entry.watch.noteRowCount(mark.rowCount)
      if !wasNear { return change <= .update ? .reached : .rowsChanged }
      if mark != earlier { return .rowsChanged }
    }
    if change >= .automaticWrite { return .news }
    guard change == .none, pulls.contains(edge.carousel) else { return .tick }
    return .pulled(isStuck: viewport.isAtTop && viewport.isAtBottom)
  }

  /// A list that is one carousel pages sideways. But it may also be a feed whose first page was one
  /// shelf, so its handler first runs as for a short list, until the carousel grows or it gives up.
  private mutating func probes(_ key: Key, itemCount: Int) -> Bool {
    guard let entry = entries[key], let probed = entry.probedCount else {
      entries[key, default: Entry()].probedCount = itemCount
      return true
    }
    return probed == itemCount && entry.watch.isBusy
  }

  private mutating func takeAwaitedPages(_ transition: Transition) -> AwaitedPages {
    var pages = AwaitedPages()
    lazy var growth = transition.growth
    for key in entries.keys {
      guard let certainty = entries[key]?.page.takeCertainty() else { continue }
      if certainty.takesForPage(growth) { entries[key]?.page.pageDidArrive() }
      guard nearKeys.contains(key) else { continue }
      pages.add(at: key.edge, carousel: entries[key]?.carousel, certainty)
      if key.section == nil { pages.add(at: key.edge, carousel: nil, certainty) }
    }
    return pages
  }

  private mutating func relocate(through transition: Transition) {
    let earlier = (entries: entries, nearKeys: nearKeys)
    (entries, nearKeys) = ([:], [])
    var gone: [(id: AnyHashable, key: Key, entry: Entry)] = []
    for (old, var entry) in earlier.entries {
      var key = old
      key.section = old.section.flatMap(transition.destination(ofSection:))
      if let section = old.section, key.section == nil {
        gone.append((transition.old.sections[section].id, key, entry))
        continue
      }
      entry.carousel = entry.carousel.flatMap(transition.destination(ofSection:))
      entries[key] = entry
      if earlier.nearKeys.contains(old) { nearKeys.insert(key) }
    }
    if !gone.isEmpty { removed = gone }
  }

  private mutating func takeRemoved(_ key: Key, in snapshot: Snapshot) -> Entry? {
    let id = key.section.map { snapshot.sections[$0].id }
    let index = removed.firstIndex { ($0.id, $0.key.edge, $0.key.rank) == (id, key.edge, key.rank) }
    return index.map { removed.remove(at: $0).entry }
  }
}
