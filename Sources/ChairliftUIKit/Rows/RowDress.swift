#if os(iOS) || os(Linux)
import ChairliftLists

/// The margins and background that a cell or header gets from its section and its list view.
struct RowDress: Equatable {
  enum Backdrop {
    /// The system's own for a list row, with its highlight.
    case row
    case clear
    /// For a header that rows scroll under.
    case opaque
  }

  enum Fill: Equatable {
    case color(Element.Color)
    /// What is behind the section shows through.
    case transparent

    @MainActor var uiColor: UIColor {
      if case .color(let color) = self { color.background } else { .clear }
    }
  }

  var framing = ElementsView.Framing()
  var backdrop: Backdrop = .row
  /// In place of the system's colour, while a row is neither pressed nor selected.
  var fill: Fill?
  var isSelectable: Bool = false
  var isPartOfSelection: Bool = false
}

@MainActor
extension RowDress {
  init(of row: LiveRow, in list: UIScrollView?, driver: ListDriver) {
    (isSelectable, isPartOfSelection) = (row.isSelectable, row.marks.selection != nil)
    guard let slot = row.slot, let list else { return }
    let (style, collection) = (driver.style(ofSection: slot.section), list as? UICollectionView)
    if collection != nil, driver.isTile(row) {
      backdrop = .clear
      return
    }
    let isCompositional = collection?.collectionViewLayout is SectionsLayout
    let isOnCard = style.isInsetGrouped && (isCompositional || collection == nil)
    if isCompositional, !isOnCard, style.background != nil || driver.appearance == .insetGrouped {
      fill = .transparent
    } else if slot.path != nil || !isOnCard {
      fill = style.background.map(Fill.color)
    }
    if slot.path == nil {
      let flow = collection?.collectionViewLayout as? UICollectionViewFlowLayout
      let isPinned = flow?.sectionHeadersPinToVisibleBounds ?? style.hasStickyHeader
      backdrop = slot.isHeader && isPinned ? .opaque : .clear
    }
    framing.avoidsUnsafeSides = true
    framing.minimumHeight = isSelectable ? CGFloat(LayoutSetting.fingerLength) : 0
    guard row.kind == nil else { return }
    framing.margins = Insets(horizontal: list.gutter, vertical: slot.path == nil ? 8 : 11)
    if isOnCard, isCompositional {
      let side = slot.path == nil ? list.gutter + 16 : 16
      (framing.margins.leading, framing.margins.trailing) = (side, side)
      if slot.isHeader { framing.margins.top += 10 }
    } else if collection != nil, slot.path != nil {
      // A section's insets count towards the margin, so that its rows line up with its header.
      framing.margins.leading = max(0, list.gutter - style.insets.leading)
      framing.margins.trailing = max(0, list.gutter - style.insets.trailing)
    }
  }
}

/// One of the host's own cells or headers.
@MainActor
protocol Dressable: UIView {
  func wear(_ dress: RowDress, in list: UIView?)
}

extension Dressable {
  func rowBackground(
    _ system: UIBackgroundConfiguration, _ fill: RowDress.Fill?, for state: UICellConfigurationState
  ) -> UIBackgroundConfiguration {
    var background = system.updated(for: state)
    if let fill, !state.isHighlighted, !state.isSelected {
      background.backgroundColor = fill.uiColor
    }
    return background
  }
}

#endif
