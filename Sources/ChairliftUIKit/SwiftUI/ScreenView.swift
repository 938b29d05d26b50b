#if os(iOS) && canImport(SwiftUI)
import ChairliftLists
import SwiftUI

/// A SwiftUI view that shows a screen in a collection view.
public struct ScreenView: UIViewControllerRepresentable {
  private let screen: Screen

  /// Creates the view. The screen's closures may capture SwiftUI's own state.
  public init(_ screen: Screen) {
    self.screen = screen
  }

  /// Makes the controller that shows the screen.
  public func makeUIViewController(context: Context) -> CollectionListController {
    CollectionListController(screen)
  }

  /// Shows the newest screen. Its rows are diffed against the last one's.
  public func updateUIViewController(_ controller: CollectionListController, context: Context) {
    controller.screen = screen
    if controller.isViewLoaded { controller.list.setNeedsUpdate() }
  }
}
#endif
