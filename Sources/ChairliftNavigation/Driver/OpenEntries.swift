import ChairliftLists

/// The entries that have been built and have not closed, and the arrangement that the routes give them.
@MainActor
final class OpenEntries {
  private let reports: OneTimeReports
  private var roots: [LiveEntry?] = []
  private var entries: [RouteID: LiveEntry] = [:]
  /// What a host's own `push` has added. No state names these.
  private var pushed: [LiveEntry] = []
  private var closedByUser = ClosedEntries()
  /// Those of the last layout, in every tab.
  private var wanted: Set<LiveEntry> = []
  /// The decoded entries that the last layout left out, as they proved to be dialogs.
  private(set) var restoredDialogs: [LiveEntry] = []

  init(reports: OneTimeReports) {
    self.reports = reports
  }

  func push(_ screen: Screen, tab: Int) {
    let id = RouteID()
    let entry = LiveEntry(RouteDestination(screen: screen), id: id, tab: tab, isPresented: false)
    entries[id] = entry
    pushed.append(entry)
  }

  /// Takes over the screens that were pushed before there was a navigator.
  func adoptPushed(from other: OpenEntries) {
    (entries, pushed) = (other.entries, other.pushed)
  }

  /// Returns false if it had been marked before.
  func markClosedByUser(_ id: RouteID) -> Bool {
    pushed.removeAll { $0.id == id }
    return closedByUser.insert(id)
  }

  /// The ids to report for entries that a person has closed: those that the state still names, and
  /// any that it has between them or inside a sheet of theirs. Those had no chance to show, and are
  /// marked as closed here.
  func takeIDsToReport(for closed: [LiveEntry], among stops: [Navigator.Stop], shown: [LiveEntry])
    -> [RouteID]
  {
    let (ids, shownIDs) = (Set(closed.map(\.id)), Set(shown.map(\.id)))
    let named = stops.indices.filter { ids.contains(stops[$0].id) }
    guard let first = named.first, let last = named.last else { return [] }
    let hasSheet = named.contains { stops[$0].isPresented && entries[stops[$0].id]?.screen != nil }
    let inside = hasSheet ? stops[(last + 1)...].prefix { !$0.isPresented } : []
    return (stops[first...last] + inside).map(\.id).filter {
      ids.contains($0) || !shownIDs.contains($0) && markClosedByUser($0)
    }
  }

  /// Builds the entries that are new, and arranges all that should be open.
  func layout(of navigator: Navigator, for state: NavigatorState) -> NavigationLayout {
    if roots.isEmpty {
      roots = navigator.branches.enumerated().map { tab, branch in
        branch.root.map { LiveEntry($0, id: nil, tab: tab, isPresented: false) }
      }
    }
    if closedByUser.follow(state) {
      reports.report(
        "The routes have taken back an entry that a person closed, which is never shown again.",
        remedy:
          "Make new entries with `push`, `present` or `set`, and do not reuse an old `Routes`.")
    }
    restoredDialogs = []
    wanted = Set(roots.compactMap { $0 })
    var layout = NavigationLayout()
    (layout.hasTabBar, layout.selectedTab) = (navigator.selection != nil, state.selectedTab)
    for (tab, branch) in navigator.branches.enumerated() {
      let layers = layers(over: roots[tab], of: entries(inTab: tab, of: state))
      layout.tabs.append(.init(title: branch.title, icon: branch.icon, stack: layers[0]))
      if tab == state.selectedTab { layout.presented = Array(layers.dropFirst()) }
    }
    return layout
  }

  /// Removes the entries that the last layout did not want and that are not in `shown`, newest first.
  func takeUnused(keeping shown: [LiveEntry]) -> [LiveEntry] {
    let kept = wanted.union(shown)
    let unused = entries.filter { !kept.contains($0.value) }.sorted {
      $0.key.number > $1.key.number
    }
    for (id, _) in unused { entries[id] = nil }
    return unused.map(\.value)
  }

  /// Removes them all, with the roots last.
  func takeAll() -> [LiveEntry] {
    defer { roots = [] }
    (wanted, pushed) = ([], [])
    return takeUnused(keeping: []) + roots.compactMap { $0 }
  }

  private func entries(inTab tab: Int, of state: NavigatorState) -> [LiveEntry] {
    var list = state.stops[tab].compactMap { entry(for: $0, inTab: tab, of: state) }
    for extra in pushed where extra.tab == tab {
      let later = list.firstIndex { $0.id?.number ?? 0 > extra.id?.number ?? 0 }
      list.insert(extra, at: later ?? list.count)
      wanted.insert(extra)
    }
    return list
  }

  private func entry(for stop: Navigator.Stop, inTab tab: Int, of state: NavigatorState)
    -> LiveEntry?
  {
    guard !closedByUser.contains(stop.id) else { return nil }
    let entry =
      entries[stop.id]
      ?? LiveEntry(
        destination(of: stop, in: state), id: stop.id, tab: tab, isPresented: stop.isPresented)
    entries[stop.id] = entry
    guard !stop.isRestored || entry.dialog == nil else {
      restoredDialogs.append(entry)
      return nil
    }
    guard entry.tab == tab, wanted.insert(entry).inserted else {
      reports.report(
        "Two tabs have the same entry, so only one of them shows it.",
        remedy: "Give each tab `Routes` of its own.")
      return nil
    }
    guard entry.screen != nil || entry.dialog != nil else {
      reports.report(
        "A route has no destination, so it is left out.",
        remedy: "Return a screen or a dialog for every route, if only to say what is missing.")
      return nil
    }
    return entry
  }

  private func destination(of stop: Navigator.Stop, in state: NavigatorState) -> RouteDestination {
    let destination = stop.build()
    if destination.screen?.wouldClose(anyOf: state.sources) == true {
      reports.report(
        "A screen owns the store that has the routes, so closing the screen would stop the app.",
        remedy: "Give `owning` only what was made for that screen.")
    }
    return destination
  }

  /// The stack under everything, and then each sheet's, and a dialog if one is on top.
  private func layers(over root: LiveEntry?, of entries: [LiveEntry]) -> [[LiveEntry]] {
    var layers = [root.map { [$0] } ?? []]
    for entry in entries {
      let isAlone = entry.dialog != nil || !entry.destination.joinsStack
      let isOverLoner = layers.last?.last?.destination.joinsStack == false
      if !entry.isPresented, isAlone || isOverLoner {
        reports.report(
          "A dialog or a controller with its own bars is in a stack, so it is presented instead.",
          remedy: "Use `present` for it, and for the entry after such a controller.")
      }
      guard entry.dialog == nil || entry == entries.last else { continue }
      if entry.isPresented || isAlone || isOverLoner {
        layers.append([entry])
      } else {
        layers[layers.count - 1].append(entry)
      }
    }
    return layers
  }
}
