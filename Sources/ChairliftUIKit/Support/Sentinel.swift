#if os(iOS) || os(Linux)
/// A hidden subview that notices when its superview enters a window, leaves one, or changes size or
/// text size.
///
/// It is how the host learns this about a view of the app's own, with no subclass or swizzling.
final class Sentinel: UIView {
  private weak var watcher: (any SentinelWatcher)?
  private var knownSize: CGSize = .zero
  private var hasNewTraits: Bool = false

  /// Autoresizing sets it before the superview lays out, while `layoutSubviews` comes after.
  override var frame: CGRect {
    didSet { if frame.size != oldValue.size { watcher?.viewWillLayOutAtNewSize() } }
  }

  /// A view has one watcher at a time.
  static func watch(_ view: UIView, for watcher: some SentinelWatcher) -> Sentinel {
    for case let earlier as Sentinel in view.subviews { earlier.watcher?.viewWasTaken() }
    let sentinel = Sentinel(frame: CGRect(origin: .zero, size: view.bounds.size))
    sentinel.isHidden = true
    sentinel.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    sentinel.knownSize = view.bounds.size
    view.addSubview(sentinel)
    sentinel.watcher = watcher
    let traits: [UITrait] = [
      UITraitPreferredContentSizeCategory.self, UITraitLegibilityWeight.self,
      UITraitLayoutDirection.self,
    ]
    sentinel.registerForTraitChanges(traits) { (sentinel: Sentinel, _: UITraitCollection) in
      sentinel.hasNewTraits = true
      sentinel.setNeedsLayout()
    }
    return sentinel
  }

  func stop() {
    watcher = nil
    removeFromSuperview()
  }

  override func willMove(toWindow newWindow: UIWindow?) {
    super.willMove(toWindow: newWindow)
    if newWindow == nil { watcher?.viewWillLeaveWindow() }
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    watcher?.viewDidChange(traitsToo: false)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    guard bounds.size != knownSize || hasNewTraits else { return }
    let traitsToo = hasNewTraits
    (knownSize, hasNewTraits) = (bounds.size, false)
    watcher?.viewDidChange(traitsToo: traitsToo)
  }
}

@MainActor
protocol SentinelWatcher: AnyObject {
  func viewWillLeaveWindow()
  func viewWillLayOutAtNewSize()
  /// It has another window or size, or else another text size or direction.
  func viewDidChange(traitsToo: Bool)
  /// Another watcher has taken this one's place.
  func viewWasTaken()
}
#endif
