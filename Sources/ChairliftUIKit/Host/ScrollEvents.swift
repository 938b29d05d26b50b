#if os(iOS) || os(Linux)
/// Closures that stand in for the methods of `UIScrollViewDelegate`, since the list is its view's
/// delegate.
///
/// Set them through ``UIKitList/scrollEvents``, and capture the list's owner weakly in them.
@MainActor
public struct ScrollEvents {
  /// Runs when the content offset changes.
  public var didScroll: (UIScrollView) -> Void = { _ in }
  /// Runs when the user begins to drag.
  public var willBeginDragging: (UIScrollView) -> Void = { _ in }
  /// Runs as the user lets go. Change `target` to choose where the scroll ends.
  public var willEndDragging: (UIScrollView, _ velocity: CGPoint, _ target: inout CGPoint) -> Void =
    { _, _, _ in }
  /// Runs when the user's drag has ended.
  public var didEndDragging: (UIScrollView, _ willDecelerate: Bool) -> Void = { _, _ in }
  /// Runs when the scroll comes to rest after a drag.
  public var didEndDecelerating: (UIScrollView) -> Void = { _ in }
  /// Runs when an animated scroll that the app asked for has ended.
  public var didEndScrollingAnimation: (UIScrollView) -> Void = { _ in }
  /// Returns whether a tap on the status bar scrolls to the top.
  public var shouldScrollToTop: (UIScrollView) -> Bool = { _ in true }
  /// Runs when a tap on the status bar has scrolled the list to the top.
  public var didScrollToTop: (UIScrollView) -> Void = { _ in }
}
#endif
