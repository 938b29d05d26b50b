import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport

/// What the app's state says of a navigator. It is tracked apart from the lists, which rest while they
/// are covered.
@MainActor
final class NavigatorState {
  /// The routes of each tab, as last read.
  private(set) var stops: [[Navigator.Stop]] = []
  private(set) var selectedTab: Int = 0

  private let navigator: Navigator
  private let reports: OneTimeReports
  private let closings: UnansweredClosings
  private let chosenTab: HeldValue
  private let routeWasMade: ChangeSignal = RouteID.wasMade
  private var loop: RenderLoop?

  init(
    _ navigator: Navigator, reports: OneTimeReports, time: Timekeeper,
    didChange: @escaping () -> Void
  ) {
    (self.navigator, self.reports, chosenTab) = (navigator, reports, HeldValue(time: time))
    closings = UnansweredClosings(time: time)
    loop = RenderLoop(site: navigator.site) { [weak self] in self?.read() }
    loop?.didRender = didChange
  }

  var isStale: Bool { loop?.isStale == true }

  /// The stores and view models that the routes come from.
  var sources: Set<SourceID> { loop?.sources ?? [] }

  func readIfStale() { loop?.renderIfStale() }

  /// Tells the app, and counts the tab as selected until the state has answered.
  func choose(tab: Int) {
    guard let selection = navigator.selection, let loop else { return }
    chosenTab.enter(.count(tab), over: .count(selectedTab), sources: loop.sources) {
      selection.report(tab)
    } refresh: { [weak loop] in
      loop?.invalidate()
    }
  }

  /// Runs the app's `onClose`, which should take the entries out of the routes.
  func tell(closed ids: [RouteID], inTab tab: Int) {
    closings.follow(ids, reading: sources) { navigator.branches[tab].onClose(ids) }
  }

  private func read() {
    routeWasMade.track()
    if RouteID.isMade(by: { stops = navigator.branches.map { $0.stops() } }) {
      reports.report(
        "A navigator's routes are made afresh when it reads them, so each change replaces every screen.",
        remedy: "Keep the `Routes` themselves in the state, and return them.")
    }
    if closings.takeIgnored(in: stops) {
      reports.report(
        "The routes still have an entry that the user closed, and that is never shown again.",
        remedy: "Pass the ids that `onClose` gets to `routes.close(ids)`, and have the navigator's "
          + "`routes` closure read the state itself.")
    }
    guard let id = navigator.selection?.read() else { return }
    let stated = navigator.branches.firstIndex { $0.id == id }
    if stated == nil {
      reports.report(
        "The selection names no tab, so the navigator stays where it is.",
        remedy: "Give every value of the selection a `NavigatorTab`.")
    }
    selectedTab = stated ?? selectedTab
    if case .count(let chosen) = chosenTab.resolve(.count(selectedTab)) { selectedTab = chosen }
  }
}
