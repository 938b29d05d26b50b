import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport

/// Describes an app's navigation: its root screen, and what to show for each route in its state.
/// The same navigator runs in every host.
@MainActor
public struct Navigator {
  /// One entry of some routes, without their type.
  struct Stop {
    let id: RouteID
    let isPresented: Bool
    let isRestored: Bool
    let build: () -> RouteDestination
  }

  /// A root and its routes: all of a plain navigator, or one tab.
  struct Branch {
    var id: AnyHashable = 0
    var title: String = ""
    var icon: Element.ImageSource?
    var root: RouteDestination?
    var stops: () -> [Stop] = { [] }
    var onClose: ([RouteID]) -> Void = { _ in }
  }

  struct Selection {
    let read: () -> AnyHashable
    let report: (_ tab: Int) -> Void
  }

  /// There is at least one.
  let branches: [Branch]
  /// Nil unless it has tabs.
  let selection: Selection?
  let site: CallSite

  /// Creates a navigator that follows `routes`, which may read any observable state.
  ///
  /// - Parameters:
  ///   - root: The screen under all entries.
  ///   - routes: Returns the routes. It runs again whenever anything that it reads changes.
  ///   - onClose: Gets the entries that a person has closed. Pass them to ``Routes/close(_:)``.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - destination: Runs once for each entry. What it reads is not tracked.
  public init<Route>(
    root: Screen, routes: @escaping () -> Routes<Route>, onClose: @escaping ([RouteID]) -> Void,
    fileID: StaticString = #fileID, line: Int = #line,
    @DestinationBuilder destination: @escaping (Route) -> RouteDestination
  ) {
    self.init(
      root: RouteDestination(screen: root), routes: routes, onClose: onClose, fileID: fileID,
      line: line, destination: destination)
  }

  /// Creates a navigator whose root is a view of one host, such as a view controller.
  ///
  /// - Parameters:
  ///   - root: What is shown under all entries.
  ///   - routes: Returns the routes. It runs again whenever anything that it reads changes.
  ///   - onClose: Gets the entries that a person has closed. Pass them to ``Routes/close(_:)``.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - destination: Runs once for each entry. What it reads is not tracked.
  public init<Route>(
    root: RouteDestination, routes: @escaping () -> Routes<Route>,
    onClose: @escaping ([RouteID]) -> Void, fileID: StaticString = #fileID, line: Int = #line,
    @DestinationBuilder destination: @escaping (Route) -> RouteDestination
  ) {
    let stops = {
      routes().map { entry in
        Stop(id: entry.id, isPresented: entry.isPresented, isRestored: entry.isRestored) {
          var built = Census.opening(entry.route) { destination(entry.route) }
          built.result.ticket = built.ticket
          return built.result
        }
      }
    }
    (branches, selection) = ([Branch(root: root, stops: stops, onClose: onClose)], nil)
    site = CallSite(fileID, line)
  }

  /// Creates a navigator of one screen with no routes, such as a tab that leads nowhere.
  public init(root: Screen) {
    (branches, selection, site) = ([Branch(root: RouteDestination(screen: root))], nil, root.site)
  }

  /// Creates a navigator with tabs.
  ///
  /// A tab that the user chooses shows at once. When the work that `onSelect` started has ended,
  /// the navigator follows `selection` again.
  ///
  /// - Parameters:
  ///   - tabs: At least one tab, each with an id of its own.
  ///   - selection: Returns the id of the selected tab. It runs again whenever anything that it
  ///     reads changes.
  ///   - onSelect: Gets the id of the tab that the user chose.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init<ID>(
    tabs: [NavigatorTab<ID>], selection: @escaping () -> ID, onSelect: @escaping (ID) -> Void,
    fileID: StaticString = #fileID, line: Int = #line
  ) {
    site = CallSite(fileID, line)
    var seen: Set<ID> = []
    let distinct = tabs.filter { seen.insert($0.id).inserted }
    if tabs.isEmpty || distinct.count < tabs.count || tabs.contains(where: \.hasTabs) {
      site.report(
        "A navigator's tabs are missing, repeat an id, or have tabs of their own.",
        remedy: "Give it at least one tab, each with its own id and a navigator with no tabs.")
    }
    let blank = Branch(root: RouteDestination(screen: Screen("") {}))
    branches = distinct.isEmpty ? [blank] : distinct.map(\.branch)
    let ids = distinct.map(\.id)
    self.selection =
      ids.isEmpty ? nil : Selection(read: { selection() }, report: { onSelect(ids[$0]) })
  }

  /// For a host that has only been pushed to.
  init() {
    (branches, selection, site) = ([Branch()], nil, CallSite(#fileID, #line))
  }
}

/// One tab of a navigator, with a root and routes of its own.
@MainActor
public struct NavigatorTab<ID: Hashable> {
  fileprivate let id: ID
  fileprivate let hasTabs: Bool
  fileprivate var branch: Navigator.Branch

  /// Creates a tab.
  ///
  /// - Parameters:
  ///   - id: The tab is selected while the state's selection equals this.
  ///   - title: Its name in the tab bar.
  ///   - icon: Its image in the tab bar.
  ///   - navigator: Its root and routes. This navigator must have no tabs of its own.
  public init(_ id: ID, title: String, icon: Element.ImageSource? = nil, navigator: Navigator) {
    (self.id, hasTabs, branch) = (id, navigator.selection != nil, navigator.branches[0])
    (branch.id, branch.title, branch.icon) = (id, title, icon)
  }
}
