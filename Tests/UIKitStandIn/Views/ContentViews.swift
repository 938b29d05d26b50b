#if os(Linux)
import Foundation

/// Every line of text is 20 points high, and text breaks only at newlines.
func textHeight(_ text: String?, limit: Int = 0) -> CGFloat {
  20 * CGFloat(min((text ?? "").count { $0 == "\n" } + 1, limit > 0 ? limit : .max))
}

open class UILabel: UIView {
  open var text: String?
  open var font: UIFont! = .preferredFont(forTextStyle: .body)
  open var textColor: UIColor! = .label
  open var textAlignment = NSTextAlignment.natural
  open var numberOfLines = 1
  open var adjustsFontForContentSizeCategory = false

  override var contentHeight: CGFloat { textHeight(text, limit: numberOfLines) }
}

open class UIImageView: UIView {
  open var image: UIImage?
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: .zero)
  }

  public required init?(coder: NSCoder) { nil }
  override var contentHeight: CGFloat { image == nil ? 0 : 20 }
}

open class UIActivityIndicatorView: UIView {
  public enum Style: Sendable { case medium, large }
  public private(set) var isAnimating = false

  public init(style: Style) { super.init(frame: .zero) }
  public required init(coder: NSCoder) { super.init(frame: .zero) }
  open func startAnimating() { isAnimating = true }
  override var contentHeight: CGFloat { 20 }
}

open class UIStackView: UIView {
  public enum Alignment: Sendable { case fill, center }

  open var axis = NSLayoutConstraint.Axis.horizontal
  open var alignment = Alignment.fill
  open var spacing: CGFloat = 0
  public private(set) var arrangedSubviews: [UIView] = []

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init(coder: NSCoder) { super.init(frame: .zero) }

  open func addArrangedSubview(_ view: UIView) {
    insertArrangedSubview(view, at: arrangedSubviews.count)
  }

  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
    arrangedSubviews.removeAll { $0 === view }
    StandIn.require(stackIndex <= arrangedSubviews.count, "a stack index is out of bounds")
    arrangedSubviews.insert(view, at: stackIndex)
    if view.superview !== self { addSubview(view) }
  }

  open override func willRemoveSubview(_ subview: UIView) {
    arrangedSubviews.removeAll { $0 === subview }
  }

  override var contentHeight: CGFloat {
    let heights = arrangedSubviews.map(\.fittingHeight)
    return axis == .horizontal
      ? heights.max() ?? 0 : heights.reduce(0, +) + spacing * CGFloat(max(0, heights.count - 1))
  }
}
#endif
