#if os(iOS) || os(Linux)
import Chairlift
import ChairliftExamples
import ChairliftUIKit
import Foundation

/// The first screen of the iOS example app.
public final class ExampleMenu: TableListController {
  private enum Route {
    case portable(Example.Entry)
    case pistes, checks, tasks
  }

  private typealias Change = (inout Routes<Route>) -> Void

  /// Nil unless it is the root of ``app()``.
  private var routes: Store<Routes<Route>, Change>?

  /// The whole app: a navigator whose root and some of whose destinations are view controllers.
  public static func app() -> UIViewController { app(tasksFile: TasksApp.defaultFile) }

  static func app(tasksFile: URL) -> UIViewController {
    let (menu, routes) = (
      ExampleMenu(),
      Store(Routes<Route>()) { (routes: inout Routes<Route>, change: Change) in change(&routes) }
    )
    menu.routes = routes
    let navigator = Navigator(root: RouteDestination(menu)) {
      routes.state
    } onClose: { ids in
      routes.send { $0.close(ids) }
    } destination: { route in
      controller(for: route, tasksFile: tasksFile)
    }
    return NavigatorController(navigator)
  }

  override public func viewDidLoad() {
    super.viewDidLoad()
    title = "Chairlift"
  }

  @ListBuilder override public var content: ListContent {
    ListSection(id: "portable", items: Example.all) { entry in
      TitleRow(entry.id, subtitle: entry.summary).accessory(.disclosure)
        .onSelect { self.open(.portable(entry)) }
    }
    .header("Portable screens")
    .separators()

    ListSection(id: "classic") {
      TitleRow("pistes", subtitle: "Its own cell class, flow layout and data source")
        .accessory(.disclosure)
        .onSelect { self.open(.pistes) }
      TitleRow("checks", subtitle: "What only a device can show")
        .accessory(.disclosure)
        .onSelect { self.open(.checks) }
    }
    .header("UIKit")

    ListSection(id: "app") {
      TitleRow("tasks", subtitle: TasksApp.summary).onSelect { self.open(.tasks) }
    }
    .header("In a sheet")
  }

  private static func controller(for route: Route, tasksFile: URL) -> UIViewController {
    switch route {
    case .portable(let entry): CollectionListController(Example.uikitScreen(of: entry))
    case .pistes: PistesController()
    case .checks: ChecksController()
    case .tasks: NavigatorController(TasksApp(file: tasksFile).navigator)
    }
  }

  private func open(_ route: Route) {
    // It has bars of its own, so it cannot be pushed.
    let isSheet = if case .tasks = route { true } else { false }
    if let routes { return routes.send { isSheet ? $0.present(route) : $0.push(route) } }
    let controller = Self.controller(for: route, tasksFile: TasksApp.defaultFile)
    if isSheet {
      present(controller, animated: true)
    } else {
      navigationController?.pushViewController(controller, animated: true)
    }
  }
}
#endif
