extension LiveElement {
  /// The text, a control's title, what a field holds, or an image's alternative. It is not markup.
  public var text: String {
    switch node.kind {
    case .text(let text), .image(_, let text): text
    case .remoteImage(let image): image.alternative
    case .control(let control): control.text ?? control.title
    case .group, .stack, .box, .native, .progress, .spinner, .spacer, .divider: ""
    }
  }

  /// Where an image comes from, or a button's icon. For a placeholder it may be nil.
  public var image: Element.ImageSource? {
    if case .image(let source, _) = node.kind { return source }
    return node.remoteImage.flatMap { $0.loaded ?? $0.placeholder } ?? node.control?.face.icon
  }

  /// Whether this is an image that has not loaded. Draw a plain fill, with ``image`` in its middle.
  public var isPlaceholder: Bool { node.remoteImage.map { $0.loaded == nil } ?? false }

  /// The view that a native element names.
  public var nativeView: (any NativeView)? {
    if case .native(let native) = node.kind { native.view } else { nil }
  }

  /// The space between a stack's children, in points.
  public var spacing: Double {
    if case .stack(_, let spacing, _) = node.kind { spacing } else { Node.groupSpacing }
  }

  /// The space around a box's child.
  public var insets: Insets { box?.insets ?? Insets() }
  /// The colour behind a box's child.
  public var background: Element.Color? { box?.background }
  /// The width in points of a box or an image, if it has one. Such an image is cropped to fill it.
  public var width: Double? { box?.width ?? node.remoteImage?.size.width }
  /// The height in points of a box or an image, if it has one.
  public var height: Double? { box?.height ?? node.remoteImage?.size.height }
  /// The corner radius of a background, an image or a prominent button, if it has one. It may be
  /// more than half of a side.
  public var cornerRadius: Double? {
    node.style.cornerRadius.map(Double.init) ?? (node.isFilled ? 8 : nil)
  }

  /// The style of the text, which may be inherited from an enclosing element.
  public var textStyle: Element.TextStyle { node.style.textStyle ?? .body }
  /// The colour that this element or an enclosing one asked for, if any.
  public var color: Element.Color? { node.style.color }
  /// The number of lines after which text is cut short.
  public var lineLimit: Int? { node.style.lineLimit }
  /// Where the content sits in its width.
  public var alignment: Element.Alignment { node.style.alignment ?? .leading }
  /// Whether the element is dimmed, and takes no input. The controls of a fallback always are.
  public var isDisabled: Bool { node.style.isDisabled || node.isControl && controls.driver == nil }
  /// Whether the element takes the spare width of a horizontal stack.
  public var stretches: Bool { node.stretches }
  /// What assistive technology says, where that is not simply ``text``.
  public var accessibilityLabel: String? { node.spokenLabel }
  /// What UI tests know the element by.
  public var accessibilityIdentifier: String? { node.accessibilityIdentifier }

  private var box: Node.Box? {
    if case .box(let box, _) = node.kind { box } else { nil }
  }
}
