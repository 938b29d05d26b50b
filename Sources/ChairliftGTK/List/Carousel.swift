#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// The sideways list of one section. It outlives its line, and so keeps its offset.
@MainActor
final class Carousel {
  let list = RecyclingList<RowWidget>(isVertical: false)
  private(set) var section: Int = 0
  private var style = SectionStyle()

  init(context: ListContext) {
    // An overlaid scrollbar would cover the items.
    gtk_scrolled_window_set_overlay_scrolling(list.opaque, 0)
    list.makeCell = { RowWidget(context) }
    list.clear = { $0.show(nil) }
    list.fill = { [unowned self] cell, item in
      cell.show(context.driver.row(at: .row(RowPath(section: section, item: item))))
      let width = GridMetrics(style, width: .infinity).itemWidth
      gtk_widget_set_size_request(cell.pointer, pixels(width), -1)
      cell.setMargins(Insets(trailing: style.itemSpacing))
    }
    list.adjustment.on("value-changed") { _ in context.viewportDidChange() }
  }

  func update(_ lines: LineIndex.Section, at section: Int) {
    (self.section, style) = (section, lines.style)
    func item(of row: LiveRow?) -> Int? {
      row?.slot?.path.flatMap { $0.section == section ? $0.item : nil }
    }
    let wasAtStart = list.offset < 1
    let seen: [(shift: Int, item: Int, start: Double)] = list.liveCells.compactMap {
      position, cell in
      item(of: cell.row).flatMap { item in
        list.extent(of: cell).map { (item - position, item, $0.lowerBound) }
      }
    }
    list.update(count: lines.rowCount) { item(of: $0.row) }
    // GTK follows an item that moves away. The reader stays with the majority.
    guard gtk_widget_get_mapped(list.pointer) != 0 else { return }
    if wasAtStart {
      list.scroll(to: 0) { _, _ in .infinity }
    } else if let anchor = seen.sorted(by: { $0.shift < $1.shift }).dropFirst(seen.count / 2).first
    {
      list.scroll(to: anchor.item) { _, _ in anchor.start }
    }
  }

  var visibleRows: [RowWidget] {
    list.liveCells.map(\.cell).filter { list.extent(of: $0)?.overlaps(0..<list.length) ?? false }
  }
}
#endif
