#if os(iOS) || os(Linux)
import ChairliftLists

/// A row's marks, and what else decides how a cell shows them.
struct CellMarks: Equatable {
  var marks = RowMarks()
  /// A table has boxes for a multiple selection only in edit mode.
  var isEditing: Bool = false
  var isTile: Bool = false
  /// Whether a delete control can open the trailing swipe actions. If not, it deletes at once.
  var canSwipe: Bool = true
  /// What a table's detail text is sized by.
  var width: CGFloat = 0
  var isRightToLeft: Bool = false
  var textSize: UIContentSizeCategory = .large
}

@MainActor
extension CellMarks {
  init(of row: LiveRow, in list: UIScrollView?, driver: ListDriver) {
    guard row.marks != RowMarks(), let list, let section = row.slot?.section else { return }
    (marks, isEditing) = (row.marks, driver.isEditing)
    if let collection = list as? UICollectionView {
      isTile = driver.isTile(row)
      canSwipe =
        collection.collectionViewLayout is SectionsLayout && !isTile
        && CustomLayout(ofSection: section, in: driver)?.section == nil
    } else {
      (width, isRightToLeft) = (list.bounds.width, list.isRightToLeft)
      textSize = list.traitCollection.preferredContentSizeCategory
    }
  }

  func put(on cell: UIView, delete: @escaping () -> Void) {
    (cell as? UICollectionViewListCell)?.accessories = accessories(delete: delete)
    guard let cell = cell as? UITableViewCell else { return }
    let isTicked =
      marks.hasCheckmark || marks.selection == .multiple && marks.isSelected && !isEditing
    let type: UITableViewCell.AccessoryType =
      isTicked ? .checkmark : marks.hasDisclosure ? .disclosureIndicator : .none
    (cell.accessoryType, cell.editingAccessoryType) = (type, type)
    // A table has one accessory, and none for text.
    let needsStrip = marks.detail != nil || isTicked && marks.hasDisclosure
    cell.accessoryView = needsStrip ? strip(isTicked: isTicked) : nil
    cell.editingAccessoryView = needsStrip ? strip(isTicked: isTicked) : nil
  }

  private func accessories(delete: @escaping () -> Void) -> [UICellAccessory] {
    var all: [UICellAccessory] = []
    if marks.hasDeleteControl {
      all.append(.delete(displayed: .always, actionHandler: canSwipe ? nil : delete))
    }
    // A selected tile gets a ring, which takes none of its room.
    if marks.selection == .multiple, !isTile { all.append(.multiselect(displayed: .always)) }
    if let detail = marks.detail { all.append(.label(text: detail)) }
    if marks.hasCheckmark { all.append(.checkmark()) }
    if marks.hasDisclosure { all.append(.disclosureIndicator()) }
    if marks.hasReorderHandle { all.append(.reorder(displayed: .always)) }
    return all
  }

  private func strip(isTicked: Bool) -> UIView {
    let traits = UITraitCollection(preferredContentSizeCategory: textSize)
    let font = UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits)
    func symbol(_ name: String, _ color: UIColor) -> UIView {
      let view = UIImageView(image: UIImage(systemName: name))
      view.preferredSymbolConfiguration = UIImage.SymbolConfiguration(font: font)
      view.tintColor = color
      return view
    }
    let label = UILabel()
    (label.text, label.font, label.textColor) = (marks.detail, font, .secondaryLabel)
    let parts = [
      marks.detail == nil ? nil : label, isTicked ? symbol("checkmark", .tintColor) : nil,
      marks.hasDisclosure ? symbol("chevron.forward", .tertiaryLabel) : nil,
    ].compactMap { $0 }
    let strip = UIView()
    let height = parts.map(\.intrinsicContentSize.height).max() ?? 0
    var x: CGFloat = 0
    for part in isRightToLeft ? parts.reversed() : parts {
      var size = part.intrinsicContentSize
      if part === label { size.width = min(size.width, 0.4 * width) }
      part.frame = CGRect(origin: CGPoint(x: x, y: (height - size.height) / 2), size: size)
      strip.addSubview(part)
      x += size.width + 8
    }
    strip.frame = CGRect(x: 0, y: 0, width: x - 8, height: height)
    return strip
  }
}

extension RowMarks {
  /// Whether it has each of the three controls of edit mode.
  var editControls: [Bool] { [hasDeleteControl, hasReorderHandle, selection == .multiple] }
}
#endif
