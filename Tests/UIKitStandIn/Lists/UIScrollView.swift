#if os(Linux)
import Foundation

/// Optional Objective-C methods are requirements with defaults here, which hides a misspelled one.
/// That is why the host's tests check that every callback fires.
@MainActor
public protocol UIScrollViewDelegate: NSObjectProtocol {
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>)
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  public func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  {}
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
}

open class UIScrollView: UIView {
  public enum KeyboardDismissMode: Sendable { case none, onDrag, interactive }

  open var contentSize = CGSize.zero
  open var contentInset = UIEdgeInsets.zero {
    didSet { scrollDelegate?.scrollViewDidChangeAdjustedContentInset(self) }
  }
  open var adjustedContentInset: UIEdgeInsets {
    UIEdgeInsets(
      top: contentInset.top + safeArea.top, left: contentInset.left,
      bottom: contentInset.bottom + safeArea.bottom, right: contentInset.right)
  }
  open var verticalScrollIndicatorInsets = UIEdgeInsets.zero
  open var refreshControl: UIRefreshControl?
  open var isScrollEnabled = true
  open var alwaysBounceVertical = false
  open var keyboardDismissMode = KeyboardDismissMode.none
  public private(set) var isDragging = false
  open var isDecelerating: Bool { false }
  open override var bounds: CGRect { CGRect(origin: contentOffset, size: frame.size) }
  open var contentOffset = CGPoint.zero {
    didSet {
      StandIn.require(contentOffset.y.isFinite, "a content offset is not finite")
      guard contentOffset != oldValue else { return }
      setNeedsLayout()
      scrollDelegate?.scrollViewDidScroll(self)
    }
  }

  var scrollDelegate: (any UIScrollViewDelegate)? { nil }
  private var safeArea = UIEdgeInsets.zero

  /// A view that is at its top stays there.
  override func safeAreaMayHaveChanged() {
    guard safeArea != safeAreaInsets else { return }
    let wasAtTop = contentOffset.y == -adjustedContentInset.top
    safeArea = safeAreaInsets
    if wasAtTop { contentOffset.y = -adjustedContentInset.top }
    scrollDelegate?.scrollViewDidChangeAdjustedContentInset(self)
  }

  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    self.contentOffset = contentOffset
    if animated { Task { scrollDelegate?.scrollViewDidEndScrollingAnimation(self) } }
  }

  func clamped(_ y: CGFloat) -> CGFloat {
    let insets = adjustedContentInset
    return max(-insets.top, min(y, contentSize.height + insets.bottom - frame.height))
  }

  /// A person flicks the view towards an offset.
  public func standInFlick(to y: CGFloat) {
    var target = CGPoint(x: 0, y: y)
    isDragging = true
    scrollDelegate?.scrollViewWillBeginDragging(self)
    scrollDelegate?.scrollViewWillEndDragging(
      self, withVelocity: CGPoint(x: 0, y: 1), targetContentOffset: &target)
    isDragging = false
    scrollDelegate?.scrollViewDidEndDragging(self, willDecelerate: true)
    contentOffset.y = clamped(target.y)
    layoutIfNeeded()
    scrollDelegate?.scrollViewDidEndDecelerating(self)
  }
}
#endif
