#if os(iOS) || os(Linux)
/// The cell, header and footer that shows elements and content configurations.
final class CollectionCell: UICollectionViewListCell, Dressable {
  /// Content views that size themselves ignore a height constraint.
  var fixedHeight: CGFloat?
  private var dress = RowDress()
  private weak var list: UIView?

  func wear(_ new: RowDress, in list: UIView?) {
    let old = dress
    (dress, self.list) = (new, list)
    guard
      new.backdrop != old.backdrop || new.fill != old.fill
        || new.isPartOfSelection != old.isPartOfSelection || new.backdrop == .opaque
    else {
      return
    }
    paint(configurationState)
  }

  /// A tile may have any shape, so it dims where a row would turn grey.
  override func updateConfiguration(using state: UICellConfigurationState) {
    super.updateConfiguration(using: state)
    contentView.alpha = dress.backdrop == .clear && state.isHighlighted ? 0.5 : 1
    paint(state)
  }

  private func paint(_ state: UICellConfigurationState) {
    var background: UIBackgroundConfiguration = .clear()
    switch dress.backdrop {
    case .row: background = rowBackground(defaultBackgroundConfiguration(), dress.fill, for: state)
    case .opaque:
      let own = list?.backgroundColor
      background.backgroundColor = own == nil || own == .clear ? .systemBackground : own
    case .clear where state.isSelected && dress.isPartOfSelection:
      (background.strokeColor, background.strokeWidth, background.strokeOutset) = (.tintColor, 3, 3)
      background.cornerRadius = 8
    case .clear: background.backgroundColor = dress.fill?.uiColor ?? background.backgroundColor
    }
    backgroundConfiguration = background
  }

  /// The layout chooses the width. A flow layout would otherwise shrink the cell to its content.
  override func preferredLayoutAttributesFitting(
    _ layoutAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutAttributes {
    let width = layoutAttributes.size.width
    let attributes = super.preferredLayoutAttributesFitting(layoutAttributes)
    let isElements = contentView is ElementsView
    guard attributes.size.width != width || fixedHeight != nil || isElements else {
      return attributes
    }
    if !accessories.isEmpty { layoutIfNeeded() }
    let taken = accessories.isEmpty ? 0 : bounds.width - contentView.bounds.width
    attributes.size = CGSize(
      width: width, height: fixedHeight ?? contentHeight(atWidth: max(1, width - taken)))
    return attributes
  }

  private func contentHeight(atWidth width: CGFloat) -> CGFloat {
    let size = contentView.systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    // A compositional layout takes no height of zero.
    return max(1, size.height)
  }
}
#endif
