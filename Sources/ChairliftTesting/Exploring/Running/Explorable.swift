import ChairliftLists
import ChairliftNavigation

/// An app that an ``Explorer`` can use: a `Screen`, a `Navigator`, or a type of yours that has a
/// navigator.
@MainActor
public protocol Explorable {
  /// The navigator that the explorer shows.
  var navigator: Navigator { get }
}

extension Screen: Explorable {
  /// A navigator that has this screen as its root, and no routes.
  public var navigator: Navigator { Navigator(root: self) }
}

extension Navigator: Explorable {
  /// This navigator, which the explorer shows as it is.
  public var navigator: Navigator { self }
}
