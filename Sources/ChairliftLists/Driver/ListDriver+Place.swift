/// The reader's place, kept for a view that cannot lay out.
struct Place {
  /// The viewport when it was last measured, or as a postponed scroll will leave it.
  var viewport = Viewport(entries: [], isAtTop: true, isAtBottom: false)
  var postponed: ViewportTarget?

  mutating func postpone(_ target: ViewportTarget) {
    postponed = target
    viewport = Viewport(entries: [], isAtTop: target == .top, isAtBottom: target == .bottom)
    switch target {
    case .top, .bottom: break
    case .hold(let slot, let offset): viewport.entries = [Viewport.Entry(slot, offset: offset)]
    case .reveal(let slot, _): viewport.entries = [Viewport.Entry(slot, offset: 0)]
    }
  }
}

extension ListDriver {
  /// Has the host make a scroll that had to wait, or keep a chat at its bottom.
  ///
  /// A host calls it when its view has a new size, but only while it has a window and room. It
  /// neither reads the viewport nor runs the app's callbacks, so ``viewportDidChange()`` must follow.
  public func viewportDidResize() {
    let target =
      place.postponed.take() ?? (isChat && place.viewport.isAtBottom ? .bottom : nil)
    if let target { host?.scroll(to: target, animated: false) }
  }

  /// What is on screen, or while the view cannot say, what will be.
  package func measureViewport() -> Viewport {
    if place.postponed != nil, host?.viewport != nil { viewportDidResize() }
    if let measured = host?.viewport {
      place.viewport = measured
    } else {
      (place.viewport.isOnScreen, place.viewport.upcoming) = (false, nil)
    }
    return place.viewport
  }

  /// Scrolls now, or once the view can lay out.
  package func jump(to target: ViewportTarget) {
    scroll(to: target, animated: false, mayWait: true)
  }

  /// Measuring costs a layout, so a caller that has just seen the view on screen says so.
  func scroll(to target: ViewportTarget, animated: Bool, mayWait: Bool) {
    if mayWait, host?.viewport == nil { return place.postpone(target) }
    place.postponed = nil
    host?.scroll(to: target, animated: animated)
  }
}
