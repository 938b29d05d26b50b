#if os(Linux)
import Foundation

public protocol UIConfigurationState {}
public struct UICellConfigurationState: UIConfigurationState {}

public protocol UIContentConfiguration {
  @MainActor func makeContentView() -> any UIView & UIContentView
  func updated(for state: any UIConfigurationState) -> Self
}

@MainActor
public protocol UIContentView: NSObjectProtocol {
  var configuration: any UIContentConfiguration { get set }
  func supports(_ configuration: any UIContentConfiguration) -> Bool
}

extension UIContentView {
  public func supports(_ configuration: any UIContentConfiguration) -> Bool {
    type(of: configuration) == type(of: self.configuration)
  }
}

/// A cell's content view, which a configuration patches if it can and replaces otherwise.
@MainActor
final class CellContent {
  private unowned let cell: UIView
  private(set) var view = UIView()
  var configuration: (any UIContentConfiguration)? {
    didSet {
      if let configuration, let current = view as? any UIContentView,
        current.supports(configuration)
      {
        current.configuration = configuration
        return
      }
      view.removeFromSuperview()
      view = configuration?.makeContentView() ?? UIView()
      cell.addSubview(view)
    }
  }

  init(of cell: UIView) {
    self.cell = cell
    cell.addSubview(view)
  }
}

extension UIView {
  func remeasureInList() {
    ((superview as? UICollectionView)?.engine ?? (superview as? UITableView)?.engine)?.remeasure(
      self)
  }
}

open class UICollectionReusableView: UIView {
  open var reuseIdentifier: String? { nil }
  open func prepareForReuse() {}

  open func preferredLayoutAttributesFitting(
    _ layoutAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutAttributes {
    UICollectionViewLayoutAttributes(
      CGRect(x: 0, y: 0, width: layoutAttributes.size.width, height: fittingHeight))
  }
}

open class UICollectionViewCell: UICollectionReusableView {
  private lazy var content = CellContent(of: self)
  open var isSelected = false
  open var configurationState: UICellConfigurationState { .init() }
  open var contentView: UIView { content.view }
  public var contentConfiguration: (any UIContentConfiguration)? {
    get { content.configuration }
    set { content.configuration = newValue }
  }

  open override func invalidateIntrinsicContentSize() { remeasureInList() }
  override var contentHeight: CGFloat { contentView.fittingHeight }
}

open class UICollectionViewListCell: UICollectionViewCell {}

open class UITableViewCell: UIView {
  public enum CellStyle: Sendable { case `default` }
  public enum SeparatorStyle: Sendable { case none, singleLine }

  private lazy var content = CellContent(of: self)
  public let reuseIdentifier: String?
  open var isSelected = false
  open var configurationState: UICellConfigurationState { .init() }
  open var contentView: UIView { content.view }
  public var contentConfiguration: (any UIContentConfiguration)? {
    get { content.configuration }
    set { content.configuration = newValue }
  }

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
  }

  public required init?(coder: NSCoder) { nil }
  open func prepareForReuse() {}
  open override func invalidateIntrinsicContentSize() { remeasureInList() }
  override var contentHeight: CGFloat { contentView.fittingHeight }
}

open class UITableViewHeaderFooterView: UIView {
  private lazy var content = CellContent(of: self)
  public let reuseIdentifier: String?
  open var contentView: UIView { content.view }
  public var contentConfiguration: (any UIContentConfiguration)? {
    get { content.configuration }
    set { content.configuration = newValue }
  }

  public init(reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
  }

  public required init?(coder: NSCoder) { nil }
  open func prepareForReuse() {}
  override var contentHeight: CGFloat { contentView.fittingHeight }
}
#endif
