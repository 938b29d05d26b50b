#if os(iOS) || os(Linux)
import ChairliftSupport

/// Says when whatever keeps it has been freed.
@MainActor
final class FreeingWatch {
  var onFree: (@MainActor () -> Void)?

  deinit {
    onFree.map(MainQueue.runNowOrSoon)
  }
}

/// Says when a view that is not ours leaves its window, as when its controller dismisses itself.
final class WindowWatch: UIView {
  private var didMove: () -> Void = {}

  static func add(to view: UIView, didMove: @escaping () -> Void) {
    let watch = view.subviews.lazy.compactMap { $0 as? WindowWatch }.first ?? WindowWatch()
    (watch.didMove, watch.isHidden) = (didMove, true)
    view.addSubview(watch)
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    didMove()
  }
}
#endif
