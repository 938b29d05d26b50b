#if os(iOS) || os(Linux)
/// What a scroll view's delegate would hear. Capture the list's owner weakly in these.
@MainActor
public struct ScrollEvents {
  /// The content offset changed.
  public var didScroll: (UIScrollView) -> Void = { _ in }
  /// The user began to drag.
  public var willBeginDragging: (UIScrollView) -> Void = { _ in }
  /// The user let go. Change `target` to choose where the scroll ends.
  public var willEndDragging: (UIScrollView, _ velocity: CGPoint, _ target: inout CGPoint) -> Void =
    { _, _, _ in }
  /// The user's drag ended.
  public var didEndDragging: (UIScrollView, _ willDecelerate: Bool) -> Void = { _, _ in }
  /// The scroll came to rest after a drag.
  public var didEndDecelerating: (UIScrollView) -> Void = { _ in }
  /// An animated scroll that the app asked for ended.
  public var didEndScrollingAnimation: (UIScrollView) -> Void = { _ in }
  /// The user tapped the status bar. Return whether to scroll to the top.
  public var shouldScrollToTop: (UIScrollView) -> Bool = { _ in true }
  /// That scroll ended.
  public var didScrollToTop: (UIScrollView) -> Void = { _ in }
}
#endif
