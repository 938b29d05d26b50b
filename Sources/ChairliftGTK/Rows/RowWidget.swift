#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// Shows one live row at a time, and patches its widgets in place.
final class RowWidget: ElementsWidget {
  /// How far an inset group is from the sides, and from its neighbours.
  static let cardInset: Double = 12

  private(set) var row: LiveRow?
  private var gestures: RowGestures?
  private var hasStatedHeight: Bool = false
  private var shown: (marks: RowMarks, isTile: Bool) = (RowMarks(), false)
  /// Made for the first row that has marks.
  private var marksWidgets: MarksWidgets?

  override init(_ context: ListContext) {
    super.init(context)
    gtk_widget_set_hexpand(pointer, 1)
    // An update may hide a row for a moment, and GTK would then move its focus a frame later.
    on("unmap") { [weak self] _ in
      if let self, self.context.driver.isUpdating, containsFocus { clearWindowFocus() }
    }
  }

  var fields: [FieldWidget] { row == nil ? [] : pieces.compactMap { $0 as? FieldWidget } }

  func show(_ row: LiveRow?) {
    guard row !== self.row else { return followTraits() }
    detach()
    gestures?.menu.close()
    self.row = row
    redraw()
    gtk_widget_queue_resize(pointer)
  }

  func redraw() {
    followTraits()
    // The widgets of an empty cell are kept for its next row.
    if let row { show(context.driver.content(of: row)) }
    for piece in pieces { piece.setVisible(row != nil) }
    showMarks()
    if row?.height != nil || hasStatedHeight { gtk_widget_queue_resize(pointer) }
    hasStatedHeight = row?.height != nil
  }

  /// What a row does can change while it looks the same.
  func followTraits() {
    let slot = row?.slot
    let isBar = slot == .topBar || slot == .bottomBar
    let isTile = row.map(context.driver.isTile) ?? false
    let isActive = row.map(context.driver.isInteractive) ?? false
    var margins = isTile ? Insets() : Insets(horizontal: 14, vertical: isBar ? 10 : 6)
    if slot?.path == nil, !isBar { margins.top = 12 }
    if slot?.path == nil, let section = slot?.section, !isBar,
      context.driver.sections[section].style.isInsetGrouped
    {
      (margins.leading, margins.trailing) = (14 + Self.cardInset, 14 + Self.cardInset)
    }
    self.margins = margins
    setClass("tile", isTile)
    showMarks()
    setClass("active", isActive)
    // The items of a carousel take the focus in any case, so that keys can scroll it.
    gtk_widget_set_focusable(pointer, (isActive || fixedWidth != nil && row != nil).gboolean)
    if isActive, gestures == nil { gestures = RowGestures(self) }
  }

  func closeMenu() { gestures?.menu.close() }

  var isShowingMenu: Bool { gestures?.menu.isOpen ?? false }

  func openMenu(x: Double, y: Double) {
    guard let row, case let commands = row.allActions, !commands.isEmpty else { return }
    context.rowHost?.menuWillOpen()
    gestures?.menu.open(commands, x: x, y: y) { [context] in
      context.driver.perform(commands[$0], on: row)
    } didClose: { [context] in
      context.viewportDidChange()
    }
  }

  override func height(atWidth width: Double) -> Double {
    guard let row else { return 0 }
    guard let height = row.height else {
      let least = (marksWidgets?.height ?? 0) + margins.top + margins.bottom
      return max(super.height(atWidth: width), least)
    }
    forgetSizes()
    return height
  }

  override func margins(atWidth width: Double) -> Insets {
    marksWidgets?.widening(margins, inRowOfWidth: width) ?? margins
  }

  override func layOut(width: Double, height: Double) {
    if row != nil { super.layOut(width: width, height: height) }
    marksWidgets?.place(width: width, height: height, margins: margins)
  }

  private func showMarks() {
    let marks = row?.marks ?? RowMarks()
    let isTile = marks != RowMarks() && row.map(context.driver.isTile) == true
    guard (marks, isTile) != shown else { return }
    shown = (marks, isTile)
    marksWidgets = marksWidgets ?? MarksWidgets(in: self)
    marksWidgets?.show(marks, isTile: isTile)
    setClass("selected", marks.isSelected)
    gtk_widget_queue_resize(pointer)
  }
}
#endif
