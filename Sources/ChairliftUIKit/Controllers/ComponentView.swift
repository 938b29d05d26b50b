#if os(iOS) || os(Linux)
import ChairliftLists

/// A view that shows one component outside any list, and updates when anything that the component
/// reads changes.
public final class ComponentView: UIView {
  private var component: ComponentDriver?
  private var content: RowContentView?

  /// Creates a view that shows a component.
  ///
  /// - Parameters:
  ///   - component: The component to show. The view keeps this expression, so capture the view's
  ///     owner weakly in it.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init<Content: Component>(
    _ component: @autoclosure @escaping () -> Content, fileID: StaticString = #fileID,
    line: Int = #line
  ) {
    super.init(frame: .zero)
    self.component = ComponentDriver(component(), fileID: fileID, line: line) { [weak self] _ in
      self?.render()
    }
    render()
  }

  /// Is unavailable, because a component cannot come from a nib.
  @available(*, unavailable)
  public required init?(coder: NSCoder) { nil }

  /// Tells the component that it appears or disappears, and gives the keyboard to a field that asks.
  override public func didMoveToWindow() {
    super.didMoveToWindow()
    component?.setOnScreen(window != nil)
    if window != nil { [self].followFocus() }
  }

  /// Returns the size at which nothing wraps or, if `size` is narrower than that, the size that the
  /// component needs at that width.
  override public func sizeThatFits(_ size: CGSize) -> CGSize {
    guard let content else { return .zero }
    let natural = content.naturalWidth
    let width = size.width > 0 ? min(size.width, natural) : natural
    return CGSize(width: width, height: content.height(atWidth: width))
  }

  /// The width at which nothing wraps, and the height that the component needs at the view's
  /// present width.
  override public var intrinsicContentSize: CGSize {
    CGSize(width: content?.naturalWidth ?? 0, height: content?.intrinsicContentSize.height ?? 0)
  }

  /// Returns the size that the component needs at the target width if the horizontal priority is
  /// above `.defaultHigh`, and otherwise its natural size.
  override public func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    let holdsWidth = horizontalFittingPriority.rawValue > 750
    return content?.sizeThatFits(holdsWidth ? targetSize : .zero) ?? .zero
  }

  /// Makes the component fill the view.
  override public func layoutSubviews() {
    super.layoutSubviews()
    content?.frame = bounds
  }

  /// A list asks a cell for its height again only when it is told to.
  private func heightDidChange() {
    invalidateIntrinsicContentSize()
    let holder = ancestors.first {
      $0 is NativeContainer || $0 is UITableViewCell || $0 is UICollectionViewCell
    }
    if let container = holder as? NativeContainer {
      container.sizeMayHaveChanged()
    } else {
      holder?.invalidateIntrinsicContentSize()
    }
  }

  private func render() {
    guard let component else { return }
    var configuration = RowConfiguration(row: component.row, driver: component.driver)
    configuration.didResize = { [weak self] _ in self?.heightDidChange() }
    if let content {
      content.configuration = configuration
    } else {
      content = RowContentView(configuration)
      content.map(addSubview)
    }
    // Its natural width can change while its layout holds.
    invalidateIntrinsicContentSize()
    if window != nil { [self].followFocus() }
  }
}
#endif
