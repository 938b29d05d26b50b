import ChairliftLists
import ChairliftNavigation

/// What an ``Explorer`` can use: a `Screen`, a `Navigator`, or a type of yours that has a navigator.
@MainActor
public protocol Explorable {
  /// What to show.
  var navigator: Navigator { get }
}

extension Screen: Explorable {
  /// A navigator of this screen alone.
  public var navigator: Navigator { Navigator(root: self) }
}

extension Navigator: Explorable {
  /// Itself.
  public var navigator: Navigator { self }
}
