#if os(iOS) || os(Linux)
/// A cell, header or footer that takes a content configuration.
@MainActor
protocol ConfigurableCell: UIView {
  var contentConfiguration: (any UIContentConfiguration)? { get set }
  var contentView: UIView { get }
}

extension UICollectionViewCell: ConfigurableCell {}
extension UITableViewCell: ConfigurableCell {}
extension UITableViewHeaderFooterView: ConfigurableCell {}

extension ConfigurableCell {
  /// The size of a cell of elements. UIKit asks this of a cell whose content has no constraints.
  func sizeOfElements(fitting size: CGSize) -> CGSize? {
    guard let content = contentView as? ElementsView else { return nil }
    let sides = content.bounds.width > 0 ? bounds.width - content.bounds.width : 0
    return CGSize(width: size.width, height: content.height(atWidth: size.width - sides))
  }
}
#endif
