#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

/// Reads and sets the scroll position.
@MainActor
final class Scroller {
  private weak var surface: (any ListSurface)?
  private let driver: ListDriver
  /// Set from when the view loses its window or its size until the host has seen it back.
  private var isParked: Bool = true
  /// An animated scroll that is under way. It aimed at estimated heights, so it may stop short.
  private var glide: (target: ViewportTarget, goal: CGFloat)?
  private var bottom = BottomFollower()
  private var knownWidth: CGFloat = 0
  /// The content offset that the driver knows of, and the newest one at `knownWidth`.
  private var offsets: (reported: CGFloat, newest: CGFloat) = (0, 0)

  init(surface: some ListSurface, driver: ListDriver) {
    self.surface = surface
    self.driver = driver
    isParked = !hasRoom
    knownWidth = surface.scrollView.bounds.width
  }

  var isOnScreen: Bool { !isParked && hasRoom }

  var isFollowingBottom: Bool {
    driver.isChat && isOnScreen && surface.map(bottom.isFollowing) == true
  }

  var viewport: Viewport? {
    // A pending layout may take the view's room away.
    if isOnScreen { surface?.scrollView.layoutIfNeeded() }
    guard isOnScreen, let surface else { return nil }
    var viewport = surface.measureViewport()
    viewport.isAnimatingScroll = glide != nil
    if driver.isChat, viewport.isAtBottom, glide == nil, !surface.scrollView.isDragging {
      bottom.start(on: surface)
    } else if isFollowingBottom {
      viewport.isAtBottom = true
    } else {
      bottom.stop()
    }
    noteOffsetIsReported()
    return viewport
  }

  /// The driver remembers a glide that is cut short.
  func park() {
    isParked = true
    stopGliding()
  }

  func userWillScroll() {
    glide = nil
    bottom.stop()
  }

  func didScroll() {
    guard let view = surface?.scrollView, view.bounds.width == knownWidth else { return }
    offsets.newest = view.contentOffset.y
  }

  func animationDidEnd() {
    guard let target = glide.take()?.target else { return }
    // All that may be left to animate is a carousel, or the height of a pinned header.
    scroll(to: target, animated: isOnScreen && surface?.contentOffset(for: target) == nil)
  }

  /// A cell resizes some time after it is patched, which moves the bottom from under a chat.
  func followBottom() {
    if isFollowingBottom { scroll(to: .bottom, animated: false) }
  }

  /// Shows the row that is being typed in, unless it is too tall and partly shows already. UIKit
  /// then shows the caret.
  func revealFocusedRow() {
    guard isOnScreen, glide == nil, let surface, !surface.scrollView.isDragging,
      let slot = driver.focusedField?.row.slot, !slot.isBar, let frame = surface.frame(of: slot),
      frame.height <= surface.scrollView.visibleHeight || !surface.visibleSlots.contains(slot)
    else { return }
    jump(to: .reveal(slot, .nearest), on: surface)
  }

  /// `rowsDidResize` is for a change that, like a new width, lays all the rows out afresh.
  func geometryDidChange(rowsDidResize: Bool) {
    isParked = !hasRoom
    guard hasRoom, let view = surface?.scrollView else { return }
    let hasNewWidth = view.bounds.width != knownWidth
    knownWidth = view.bounds.width
    // After a long scroll in this same turn, the driver would put the reader back too far.
    if hasNewWidth || rowsDidResize, abs(offsets.newest - offsets.reported) < view.bounds.height {
      driver.viewportDidResize()
    } else {
      driver.viewportDidMove()
    }
  }

  func scroll(to target: ViewportTarget, animated: Bool) {
    // The window can go during an update or an animation, and the driver then keeps the target.
    guard isOnScreen, let surface else { return driver.jump(to: target) }
    let view = surface.scrollView
    view.layoutIfNeeded()
    bottom.stop()
    let goal = surface.contentOffset(for: target)
    if case .hold = target, goal == nil { return }
    // With nowhere to go, UIKit would never say that the animation has ended.
    if animated, let goal { return glide(to: target, goal: goal, in: view) }
    stopGliding()
    if case .reveal(let slot, let placement) = target, let path = slot.path,
      surface.frame(of: slot) != nil
    {
      reveal(IndexPath(path), at: placement, on: surface, animated: animated)
    } else {
      jump(to: target, on: surface)
    }
    if driver.isChat, target == .bottom { bottom.start(on: surface) }
    noteOffsetIsReported()
  }

  private var hasRoom: Bool {
    surface.map { $0.scrollView.window != nil && !$0.scrollView.bounds.isEmpty } ?? false
  }

  private func glide(to target: ViewportTarget, goal: CGFloat, in view: UIScrollView) {
    // Starting afresh with every update would crawl, so a small change is made up for at the end.
    if let earlier = glide?.goal, abs(goal - earlier) < view.bounds.height {
      glide = (target, earlier)
      return
    }
    glide = (target, goal)
    view.setContentOffset(CGPoint(x: view.contentOffset.x, y: goal), animated: true)
  }

  private func stopGliding() {
    guard glide.take() != nil, let view = surface?.scrollView else { return }
    view.setContentOffset(view.contentOffset, animated: false)
  }

  private func reveal(
    _ indexPath: IndexPath, at placement: ScrollDestination.Placement, on surface: any ListSurface,
    animated: Bool
  ) {
    surface.reveal(indexPath, at: placement, animated: animated)
    guard !animated else { return }
    surface.scrollView.layoutIfNeeded()
    surface.reveal(indexPath, at: placement, animated: false)
  }

  /// Rows that come into view are measured, which moves the target, so it takes a few tries.
  private func jump(to target: ViewportTarget, on surface: any ListSurface) {
    for _ in 0..<5 {
      guard let y = surface.contentOffset(for: target) else { return }
      // Unlike `setContentOffset`, this does not stop the user's own scroll.
      surface.scrollView.contentOffset.y = y
      surface.scrollView.layoutIfNeeded()
    }
  }

  private func noteOffsetIsReported() {
    if let y = surface?.scrollView.contentOffset.y { offsets = (y, y) }
  }
}
#endif
