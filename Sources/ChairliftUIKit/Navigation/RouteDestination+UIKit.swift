#if os(iOS) || os(Linux)
import ChairliftLists
import ChairliftNavigation

extension RouteDestination {
  /// Creates a destination that shows a view controller of your own.
  ///
  /// - Parameters:
  ///   - controller: The controller to show. Make a new one for each entry.
  ///   - hasOwnBars: Whether to keep it out of a navigation controller. Pass true for a share
  ///     sheet, a Safari view or a system picker. A ``NavigatorController`` and any navigation, tab
  ///     bar, split view or alert controller are kept out anyway.
  ///   - fallback: What other hosts, and so headless tests, show instead. By default that is the
  ///     name of the controller's class.
  public init(_ controller: UIViewController, hasOwnBars: Bool = false, fallback: Screen? = nil) {
    let name = "\(type(of: controller))"
    self.init(screen: fallback ?? Screen(controller.title ?? name, showing: Element.text(name)))
    native = controller
    joinsStack =
      !hasOwnBars
      && !(controller is UINavigationController || controller is UITabBarController
        || controller is UISplitViewController
        || controller is NavigatorController || controller is UIAlertController)
  }
}

extension DestinationBuilder {
  /// Lets a navigator's builder return a view controller as a destination.
  public static func buildExpression(_ controller: UIViewController) -> RouteDestination {
    RouteDestination(controller)
  }
}

extension Navigator {
  /// Says how to make a controller the root.
  @available(*, unavailable, message: "write root: RouteDestination(controller)")
  public init<Route>(
    root: UIViewController, routes: @escaping () -> Routes<Route>,
    onClose: @escaping ([RouteID]) -> Void,
    @DestinationBuilder destination: @escaping (Route) -> RouteDestination
  ) { fatalError() }
}
#endif
