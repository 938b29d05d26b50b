#if os(iOS) || os(Linux)
import ChairliftLists

final class TextView: UILabel, NodeView {
  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .text(let text) = node.kind else { return }
    show(text, style: node.style)
  }

  func show(_ text: String, style: Node.Style) {
    self.text = text
    font = style.font
    adjustsFontForContentSizeCategory = true
    textColor = style.textColor
    textAlignment = style.textAlignment(in: self)
    numberOfLines = style.lineLimit ?? 0
    accessibilityTraits = style.textStyle == .title ? [.staticText, .header] : .staticText
    // Text wraps before a control beside it is squeezed.
    setContentCompressionResistancePriority(UILayoutPriority(700), for: .horizontal)
  }
}

final class ImageView: UIView, NodeView {
  private let imageView = UIImageView(image: nil)
  private var source: Element.ImageSource?
  private var proportions: NSLayoutConstraint?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .image(let source, let alternative) = node.kind else { return }
    if imageView.superview == nil { pin(imageView) }
    if source != self.source { show(source) }
    self.source = source
    imageView.contentMode = .scaleAspectFit
    imageView.tintColor = node.style.textColor
    imageView.preferredSymbolConfiguration = UIImage.SymbolConfiguration(font: node.style.font)
    isAccessibilityElement = !alternative.isEmpty
    accessibilityTraits = .image
  }

  /// A picture shrinks to the width that it gets, and keeps its proportions. A symbol does not.
  private func show(_ source: Element.ImageSource) {
    imageView.image = Self.image(from: source)
    let isPicture = if case .symbol = source.kind { false } else { true }
    for axis: NSLayoutConstraint.Axis in [.horizontal, .vertical] {
      imageView.setContentCompressionResistancePriority(
        UILayoutPriority(isPicture ? 600 : 750), for: axis)
    }
    proportions?.isActive = false
    guard isPicture, let size = imageView.image?.size, size.width > 0 else { return }
    proportions = imageView.heightAnchor.constraint(
      equalTo: imageView.widthAnchor, multiplier: size.height / size.width
    ).activated(priority: 997)
  }

  private static func image(from source: Element.ImageSource) -> UIImage? {
    switch source.kind {
    case .symbol(let name): UIImage(systemName: name)
    case .asset(let name): UIImage(named: name)
    case .data(let bytes): UIImage(data: Data(bytes))
    }
  }
}

final class SpinnerView: UIView, NodeView {
  private let indicator = UIActivityIndicatorView(style: .medium)

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    if indicator.superview == nil { pin(indicator) }
    // Reuse stops it, so it is started every time.
    indicator.startAnimating()
  }
}
#endif
