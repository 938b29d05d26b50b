#if os(iOS) || os(Linux)
/// The cell that shows elements and content configurations.
final class TableCell: UITableViewCell, Dressable {
  private var fill: RowDress.Fill?

  func wear(_ dress: RowDress, in list: UIView?) {
    guard dress.fill != fill else { return }
    fill = dress.fill
    paint(configurationState)
  }

  override func updateConfiguration(using state: UICellConfigurationState) {
    super.updateConfiguration(using: state)
    if fill != nil { paint(state) }
  }

  private func paint(_ state: UICellConfigurationState) {
    backgroundConfiguration = rowBackground(defaultBackgroundConfiguration(), fill, for: state)
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    sizeOfElements(fitting: size) ?? super.sizeThatFits(size)
  }
}

/// The header or footer that shows elements and content configurations.
final class TableHeader: UITableViewHeaderFooterView, Dressable {
  private var fill: RowDress.Fill?

  func wear(_ dress: RowDress, in list: UIView?) {
    guard dress.fill != fill else { return }
    fill = dress.fill
    var background = defaultBackgroundConfiguration()
    if let fill { background.backgroundColor = fill.uiColor }
    backgroundConfiguration = background
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    sizeOfElements(fitting: size) ?? super.sizeThatFits(size)
  }
}
#endif
