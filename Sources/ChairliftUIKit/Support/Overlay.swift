#if os(iOS) || os(Linux)
/// A clear sibling that lies exactly over a list view. It holds the bars, and follows the keyboard.
///
/// Inside the list view, a bar would be scrolled into view whenever its field took the keyboard, and
/// rows could take its touches.
final class Overlay: UIView {
  var didLayOut: () -> Void = {}

  /// It fills the keyboard's layout guide, which, unlike the notifications, keeps up with a finger
  /// that drags the keyboard away.
  private let keyboardGauge = UIView()
  private var observations: [NSKeyValueObservation] = []

  /// Whether the list view is a controller's own, so that this one is outside that controller.
  private(set) var coversRootView: Bool = false

  /// How much of its bottom the keyboard covers.
  var keyboardHeight: CGFloat { window == nil ? 0 : keyboardGauge.frame.height }

  init() {
    super.init(frame: .zero)
    clipsToBounds = true
    translatesAutoresizingMaskIntoConstraints = false
    keyboardLayoutGuide.usesBottomSafeArea = false
    keyboardGauge.isHidden = true
    keyboardGauge.translatesAutoresizingMaskIntoConstraints = false
    addSubview(keyboardGauge)
    NSLayoutConstraint.activate([
      keyboardGauge.topAnchor.constraint(equalTo: keyboardLayoutGuide.topAnchor),
      keyboardGauge.bottomAnchor.constraint(equalTo: keyboardLayoutGuide.bottomAnchor),
      keyboardGauge.leadingAnchor.constraint(equalTo: leadingAnchor),
      keyboardGauge.trailingAnchor.constraint(equalTo: trailingAnchor),
    ])
  }

  @available(*, unavailable)
  required init?(coder: NSCoder) { nil }

  /// Puts itself over a view, unless it is there already.
  func cover(_ view: UIView) {
    guard let parent = view.superview else { return withdraw() }
    guard superview !== parent else {
      let isBehind = parent.subviews.first { $0 === self || $0 === view } === self
      if isBehind { parent.insertSubview(self, aboveSubview: view) }
      return
    }
    withdraw()
    (frame, coversRootView) = (view.frame, view.next is UIViewController)
    parent.insertSubview(self, aboveSubview: view)
    NSLayoutConstraint.activate([
      topAnchor.constraint(equalTo: view.topAnchor),
      bottomAnchor.constraint(equalTo: view.bottomAnchor),
      leadingAnchor.constraint(equalTo: view.leadingAnchor),
      trailingAnchor.constraint(equalTo: view.trailingAnchor),
    ])
    match(view)
    observations = [
      view.observe(\.isHidden) { [weak self] view, _ in
        MainActor.assumeIsolated { self?.match(view) }
      },
      view.observe(\.alpha) { [weak self] view, _ in MainActor.assumeIsolated { self?.match(view) }
      },
    ]
  }

  func withdraw() {
    observations = []
    removeFromSuperview()
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    didLayOut()
  }

  override func safeAreaInsetsDidChange() {
    super.safeAreaInsetsDidChange()
    setNeedsLayout()
  }

  /// Touches beside the bars go on to the list.
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let view = super.hitTest(point, with: event)
    return view === self ? nil : view
  }

  private func match(_ view: UIView) {
    (isHidden, alpha) = (view.isHidden, view.alpha)
  }
}
#endif
