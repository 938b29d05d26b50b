#if GTK && os(Linux)
import ChairliftLists

/// What a widget needs from the list that it is in.
@MainActor
protocol WidgetHost: AnyObject {
  /// Set from when a field loses GTK's focus until the driver has been told.
  var isFocusLeaving: Bool { get set }

  func isInBar(_ widget: Widget) -> Bool
  func setNeedsViewportReport()
  func userDidType()
  func chooseFromIndex(_ section: Int)
}

/// What the widgets of one list share. It holds the host weakly, as GTK may outlive it.
@MainActor
final class ListContext {
  let driver: ListDriver
  weak var host: (any WidgetHost)?
  /// As of the last report. It limits the height of editors.
  var pageHeight: Double = 640

  init(driver: ListDriver) {
    self.driver = driver
  }

  func viewportDidChange() {
    host?.setNeedsViewportReport()
  }
}
#endif
