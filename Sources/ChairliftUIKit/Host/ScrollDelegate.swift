#if os(iOS) || os(Linux)
/// The base of both list views' delegates.
///
/// None of these classes is generic, because a generic class's optional delegate methods get no
/// Objective-C entry point, and are silently never called. For the same reason each method stands
/// beside its protocol, where a misspelling draws a warning.
@MainActor
class ScrollDelegate: NSObject, UIScrollViewDelegate {
  let host: UIKitHost

  init(host: UIKitHost) {
    self.host = host
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    host.scroller?.didScroll()
    host.setNeedsViewportReport()
    host.scrollEvents.didScroll(scrollView)
  }

  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
    host.commands.menuIsGone()
    host.userWillScroll()
    host.setNeedsViewportReport()
    // A person who finds the list stale will try to scroll it, so this is a good time to look.
    host.driver.checkForUnseenRows()
    host.scrollEvents.willBeginDragging(scrollView)
  }

  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool {
    guard host.scrollEvents.shouldScrollToTop(scrollView) else { return false }
    host.userWillScroll()
    return true
  }

  func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {
    host.scrollEvents.didScrollToTop(scrollView)
  }

  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
    host.scroller?.animationDidEnd()
    host.scrollEvents.didEndScrollingAnimation(scrollView)
  }

  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
    host.insetsDidChange()
  }

  /// The unsafe pointer is UIKit's, and is valid during the call.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {
    host.scrollEvents.willEndDragging(scrollView, velocity, &targetContentOffset.pointee)
  }

  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
    host.scrollEvents.didEndDragging(scrollView, decelerate)
  }

  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
    host.scrollEvents.didEndDecelerating(scrollView)
  }
}
#endif
