#if os(iOS) || os(Linux)
/// The cell, header and footer that shows elements and content configurations.
final class CollectionCell: UICollectionViewListCell {
  /// Content views that size themselves ignore a height constraint.
  var fixedHeight: CGFloat?

  /// The layout chooses the width. A flow layout would otherwise shrink the cell to its content.
  override func preferredLayoutAttributesFitting(
    _ layoutAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutAttributes {
    let width = layoutAttributes.size.width
    let attributes = super.preferredLayoutAttributesFitting(
      layoutAttributes)
    guard attributes.size.width != width || fixedHeight != nil else { return attributes }
    attributes.size = CGSize(
      width: width, height: fixedHeight ?? contentView.height(fitting: width))
    return attributes
  }
}

extension UIView {
  func height(fitting width: CGFloat) -> CGFloat {
    systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel
    ).height
  }
}
#endif
