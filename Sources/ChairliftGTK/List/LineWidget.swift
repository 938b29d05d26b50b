#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// One line of the list: a header, a footer, a row, the cells of a grid, or a carousel.
final class LineWidget: BoxWidget {

  private let context: ListContext
  private var cells: [RowWidget] = []
  private(set) var carousel: Carousel?

  init(_ context: ListContext) {
    self.context = context
    super.init(GTK_ORIENTATION_HORIZONTAL)
    setClass("line")
    gtk_box_set_homogeneous(typed(), 1)
  }

  var rows: [RowWidget] { carousel?.list.liveCells.map(\.cell) ?? cells.filter { $0.row != nil } }

  func show(_ first: ListSlot, in section: LineIndex.Section, carousel: Carousel?) {
    let style = section.style
    let items = first.path.map { section.items(from: $0.item) }
    dress(for: items, in: section)
    gtk_box_set_spacing(typed(), pixels(style.itemSpacing))

    self.carousel = items == nil ? nil : carousel
    let slots =
      self.carousel != nil
      ? [] : items?.map { .row(RowPath(section: first.section, item: $0)) } ?? [first]
    // The last line of a grid is filled up with empty cells, to keep its columns.
    let count = self.carousel != nil ? 0 : items == nil ? 1 : section.rowsPerLine
    for cell in cells.dropFirst(count) { cell.show(nil) }
    cells = (0..<count).map { cells.dropFirst($0).first ?? RowWidget(context) }
    setChildren(self.carousel.map { [$0.list] } ?? cells)
    for (index, cell) in cells.enumerated() {
      cell.show(slots.dropFirst(index).first.map(context.driver.row))
    }
  }

  /// `items` is nil for a header or a footer.
  private func dress(for items: Range<Int>?, in section: LineIndex.Section) {
    let style = section.style
    let (isFirst, isLast) = (items?.lowerBound == 0, items?.upperBound == section.rowCount)
    let isCard = style.isInsetGrouped && items != nil
    var space = items == nil ? Insets() : style.insets
    if items != nil, !isFirst { space.top = style.lineSpacing }
    if !isLast { space.bottom = 0 }
    if isCard {
      (space.leading, space.trailing) = (
        space.leading + RowWidget.cardInset, space.trailing + RowWidget.cardInset
      )
      if isFirst, !section.hasHeader { space.top += RowWidget.cardInset }
      if isLast, !section.hasFooter { space.bottom += RowWidget.cardInset }
    }
    let fill = style.isInsetGrouped && !isCard ? nil : style.background
    // A section's colour runs under its insets, as padding does. A card's ends at them.
    let pads = fill != nil && !isCard
    setMargins(pads ? Insets() : space)
    let sides = isRightToLeft ? (space.leading, space.trailing) : (space.trailing, space.leading)
    let padding = [space.top, sides.0, space.bottom, sides.1].map { "\(pixels($0))px" }
    setOwnStyle {
      [
        fill?.declaration(of: "background", isDark: $0),
        pads ? "padding: \(padding.joined(separator: " "))" : nil,
      ]
    }
    setFill(fill)
    setClass("separated", style.hasSeparators && items != nil && !isFirst)
    setClass("on-card", isCard)
    setClass("first", isFirst)
    setClass("last", isLast)
    gtk_widget_set_overflow(pointer, isCard ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
  }

  func clear() {
    for cell in cells { cell.show(nil) }
    if carousel.take() != nil { setChildren([]) }
  }
}
#endif
