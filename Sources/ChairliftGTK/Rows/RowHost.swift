#if GTK && os(Linux)
import ChairliftDiff

/// What a whole row needs from its list, for clicks, menus and drags.
@MainActor
protocol RowHost: WidgetHost {
  var visibleRowWidgets: [RowWidget] { get }

  func userDidClick(_ row: RowWidget)
  func menuWillOpen()
  func drop(at target: RowPath?)
}

extension ListContext {
  var rowHost: (any RowHost)? { host as? any RowHost }
}
#endif
