import ChairliftLists

/// What a route shows: a screen, a dialog, or a view of one host.
@MainActor
public struct RouteDestination {
  package var screen: Screen?
  package var dialog: Dialog?
  /// Only one host knows what this is. The others show ``screen``.
  package var native: AnyObject?
  /// False for a native view that has bars of its own, and so must be presented by itself.
  package var joinsStack: Bool = true
  /// Tells an explorer that the route is still open.
  var ticket: AnyObject?

  package init(screen: Screen? = nil, dialog: Dialog? = nil) {
    (self.screen, self.dialog) = (screen, dialog)
  }
}

/// Builds the destination of a route, with `if` and `switch`.
@MainActor
@resultBuilder
public enum DestinationBuilder {
  /// Accepts a screen.
  public static func buildExpression(_ screen: Screen) -> RouteDestination {
    RouteDestination(screen: screen)
  }

  /// Accepts a dialog.
  public static func buildExpression(_ dialog: Dialog) -> RouteDestination {
    RouteDestination(dialog: dialog)
  }

  /// Accepts a destination that was built elsewhere.
  public static func buildExpression(_ destination: RouteDestination) -> RouteDestination {
    destination
  }

  /// Accepts the builder's one statement.
  public static func buildBlock(_ destination: RouteDestination) -> RouteDestination { destination }

  /// Supports `if`. A route with no destination is reported and left out.
  public static func buildOptional(_ destination: RouteDestination?) -> RouteDestination {
    destination ?? RouteDestination()
  }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first destination: RouteDestination) -> RouteDestination {
    destination
  }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(second destination: RouteDestination) -> RouteDestination {
    destination
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ destination: RouteDestination) -> RouteDestination {
    destination
  }
}

extension DestinationBuilder {
  /// Says that an element needs a screen.
  @available(*, unavailable, message: "put it in a Screen, as with Screen(_:showing:)")
  public static func buildExpression(_ row: some Component) -> RouteDestination { fatalError() }

  /// Says that navigators do not nest.
  @available(
    *, unavailable, message: "return a Screen, and push the routes of a sheet on the same Routes"
  )
  public static func buildExpression(_ navigator: Navigator) -> RouteDestination { fatalError() }
}
