#if os(iOS) || os(Linux)
import ChairliftLists

/// Draws a tree of elements at the frames that ``RowCanvas`` gives, and says how tall it is.
///
/// It answers each of UIKit's ways to ask for a size, since cells, headers and Auto Layout differ
/// in which they use.
class ElementsView: UIView {
  /// What the place that it stands in adds to its elements.
  struct Framing: Equatable {
    var margins = Insets()
    var minimumHeight: CGFloat = 0
    /// Whether the margins begin at the safe area's sides, and not at the view's.
    var avoidsUnsafeSides: Bool = false
  }

  private lazy var canvas = RowCanvas(host: self)
  private var framing = Framing()
  private var surroundings: Look.Surroundings?
  private var answeredHeight: CGFloat?
  private var hasNewTraits: Bool = false

  var layoutCount: Int { canvas.layoutCount }

  /// An editor that would be taller than this scrolls.
  var editorHeightLimit: CGFloat = .infinity {
    didSet { if editorHeightLimit != oldValue { remeasure { $0 is EditorView } } }
  }

  /// Whether it is on screen, which its child controllers follow. A window does not say: a list
  /// keeps spare cells in its own.
  var isDisplayed: Bool = true {
    didSet {
      guard isDisplayed != oldValue else { return }
      for case let container as NativeContainer in subviews { container.followDisplay() }
    }
  }

  init() {
    super.init(frame: .zero)
    clipsToBounds = true
    let traits: [UITrait] = [
      UITraitPreferredContentSizeCategory.self, UITraitLegibilityWeight.self,
      UITraitLayoutDirection.self, UITraitDisplayScale.self,
    ]
    registerForTraitChanges(traits) { (view: ElementsView, _: UITraitCollection) in
      view.hasNewTraits = true
      view.setNeedsLayout()
      view.heightDidChange()
    }
  }

  @available(*, unavailable)
  required init?(coder: NSCoder) { nil }

  /// Patches the views. Returns whether the height that it needs may have changed.
  ///
  /// VoiceOver reads `traits` with the first text.
  @discardableResult
  func show(_ element: LiveElement, traits: UIAccessibilityTraits = []) -> Bool {
    restyleIfNeeded()
    let hasNewHeight = changing { canvas.show(element) }
    var unspokenTraits = traits
    for (piece, view) in canvas.pieces {
      view.describe(piece, adding: unspokenTraits)
      if piece.isSpokenText { unspokenTraits = [] }
    }
    return hasNewHeight
  }

  /// The keyboard must not stay with a view that is reused, now typing into another row.
  func detach() {
    canvas.detach()
    endEditing(true)
  }

  /// Returns whether the height that it needs may have changed.
  @discardableResult
  func reframe(_ new: Framing) -> Bool {
    changing {
      guard new != framing else { return false }
      framing = new
      return true
    }
  }

  /// For leaves that may have changed by themselves.
  func remeasure(where mayHaveChanged: (any PieceView) -> Bool) {
    if changing({ canvas.remeasure(where: mayHaveChanged) }) { heightDidChange() }
  }

  /// Called when it needs another height, and no call to it has returned that news.
  func heightDidChange() {}

  // MARK: Sizing

  func height(atWidth width: CGFloat) -> CGFloat {
    let setting = setting(forWidth: width)
    // A native view may have changed without a word.
    if canvas.current?.setting == setting, canvas.remeasure(where: { $0 is NativeContainer }) {
      setNeedsLayout()
    }
    let height = neededHeight(in: setting)
    answeredHeight = height
    return height
  }

  var naturalWidth: CGFloat { CGFloat(canvas.naturalWidth(in: setting(forWidth: 0))) }

  /// As in UIKit, a width of zero is no limit.
  override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = size.width > 0 && size.width < .unlimitedThreshold ? size.width : naturalWidth
    return CGSize(width: width, height: height(atWidth: width))
  }

  override func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { sizeThatFits(targetSize) }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    sizeThatFits(targetSize)
  }

  override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: sizeThatFits(bounds.size).height)
  }

  // MARK: Placing

  override func safeAreaInsetsDidChange() {
    super.safeAreaInsetsDidChange()
    if framing.avoidsUnsafeSides { setNeedsLayout() }
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    // The views inside hear of new traits after this one, so it may have measured them too early.
    if hasNewTraits { canvas.invalidate() }
    hasNewTraits = false
    let setting = setting(forWidth: bounds.width)
    guard !canvas.isPlaced(in: setting, height: Double(bounds.height)) else { return }
    canvas.place(in: setting, height: Double(bounds.height))
    // It was measured for other margins or another width than it has got.
    if let answeredHeight, answeredHeight != neededHeight(in: setting), bounds.width > 0 {
      heightDidChange()
    }
  }

  private func setting(forWidth width: CGFloat) -> LayoutSetting {
    restyleIfNeeded()
    var margins = framing.margins
    if framing.avoidsUnsafeSides {
      let (left, right) = unsafeSides(atWidth: width)
      margins.leading += Double(isRightToLeft ? right : left)
      margins.trailing += Double(isRightToLeft ? left : right)
    }
    return LayoutSetting(
      width: Double(width), margins: margins, isRightToLeft: isRightToLeft,
      scale: Double(traitCollection.displayScale), textScale: traitCollection.textScale)
  }

  /// Its own safe area would not do: that changes as a swipe slides it, and its text would rewrap.
  private func unsafeSides(atWidth width: CGFloat) -> (left: CGFloat, right: CGFloat) {
    guard let list = ancestors.first(where: { $0 is UICollectionView || $0 is UITableView }) else {
      return (0, 0)
    }
    let (left, right) = (list.safeAreaInsets.left, list.safeAreaInsets.right)
    let excess = min(left + right, width - (list.bounds.width - left - right))
    return excess > 0.5 ? (excess * left / (left + right), excess * right / (left + right)) : (0, 0)
  }

  private func neededHeight(in setting: LayoutSetting) -> CGFloat {
    max(framing.minimumHeight, CGFloat(canvas.height(in: setting)))
  }

  /// Returns whether a change that says it needs a layout may need another height too.
  private func changing(_ change: () -> Bool) -> Bool {
    let old = canvas.current
    guard change() else { return false }
    setNeedsLayout()
    guard let old else { return true }
    let setting = setting(forWidth: CGFloat(old.setting.width))
    let needed = neededHeight(in: setting)
    return canvas.height(in: setting) != old.height || answeredHeight ?? needed != needed
  }

  private func restyleIfNeeded() {
    let now = Look.Surroundings(of: self)
    guard now != surroundings else { return }
    surroundings = now
    for (piece, view) in canvas.pieces { view.apply(Look(piece, in: self)) }
    canvas.invalidate()
    setNeedsLayout()
  }
}
#endif
