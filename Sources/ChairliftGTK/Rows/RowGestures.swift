#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// A row's clicks, keys, menu and dragging.
@MainActor
final class RowGestures {
  private weak var widget: RowWidget?
  private let context: ListContext
  private var menu: Widget?
  private var dragStart: (x: Double, y: Double) = (0, 0)
  private var isDragging: Bool = false
  private weak var dropMark: RowWidget?

  init(_ widget: RowWidget) {
    self.widget = widget
    context = widget.context
    let click = widget.add(controller: gtk_gesture_click_new())
    gtk_gesture_single_set_button(click.opaque, 0)
    click.on("released") { [weak self, click = click.opaque] in
      self?.didClick(
        button: gtk_gesture_single_get_current_button(click), x: $0.double(1), y: $0.double(2))
    }
    widget.add(controller: gtk_event_controller_key_new()).handle("key-pressed") { [weak self] in
      self?.didPress(Int32(truncatingIfNeeded: $0.unsigned(0)), modifiers: $0.flags(2)) ?? false
    }
    let drag = widget.add(controller: gtk_gesture_drag_new())
    drag.on("drag-begin") { [weak self] in self?.dragStart = ($0.double(0), $0.double(1)) }
    drag.on("drag-update") { [weak self, drag = drag.opaque] in
      if self?.didDrag(x: $0.double(0), y: $0.double(1)) == true {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED)
      }
    }
    drag.on("drag-end") { [weak self] _ in self?.endDrag() }
    // A popover is no ordinary child, and must be taken off before its parent goes.
    widget.on("unrealize") { [weak self] _ in self?.closeMenu() }
  }

  func closeMenu() {
    if let menu = menu.take() { gtk_widget_unparent(menu.pointer) }
  }

  private func didClick(button: guint, x: Double, y: Double) {
    guard let widget, let row = widget.row, !isDragging,
      gtk_widget_contains(widget.pointer, x, y) != 0
    else { return }
    if button == GDK_BUTTON_SECONDARY { return openMenu(x: x, y: y) }
    // A control in the row has had this click already.
    var hit = gtk_widget_pick(
      widget.pointer, x, y, GTK_PICK_DEFAULT)
    while let inner = hit, inner != widget.pointer {
      if gtk_widget_get_focusable(inner) != 0 { return }
      hit = gtk_widget_get_parent(inner)
    }
    if button == GDK_BUTTON_PRIMARY { context.driver.select(row) }
  }

  private func didPress(_ key: Int32, modifiers: UInt32) -> Bool {
    guard let widget, let row = widget.row, gtk_widget_is_focus(widget.pointer) != 0 else {
      return false
    }
    let hasShift = modifiers & GDK_SHIFT_MASK.rawValue != 0
    switch key {
    case GDK_KEY_Return, GDK_KEY_space: context.driver.select(row)
    case GDK_KEY_Menu, GDK_KEY_F10: openMenu(x: widget.width / 2, y: 8)
    case GDK_KEY_Up where hasShift, GDK_KEY_Down where hasShift:
      guard context.driver.beginDrag(row) else { return false }
      context.host?.drop(at: context.driver.dropTarget(stepping: key == GDK_KEY_Up ? -1 : 1))
    default: return false
    }
    return true
  }

  private func openMenu(x: Double, y: Double) {
    guard let widget, let row = widget.row, !row.allActions.isEmpty else { return }
    closeMenu()
    let menu = Widget(gtk_popover_new())
    let items = BoxWidget()
    items.setChildren(
      row.allActions.map { action in
        let button = Widget(gtk_button_new_with_label(action.title.cSafe))
        button.setClass("flat")
        button.setClass("danger", action.isDestructive)
        button.on("clicked") { [weak self, weak driver = context.driver] _ in
          self?.menu.map { gtk_popover_popdown($0.typed()) }
          driver?.perform(action, on: row)
        }
        return button
      })
    gtk_popover_set_child(menu.typed(), items.pointer)
    var point = GdkRectangle(x: Int32(x), y: Int32(y), width: 1, height: 1)
    gtk_popover_set_pointing_to(menu.typed(), &point)
    gtk_widget_set_parent(menu.pointer, widget.pointer)
    self.menu = menu
    gtk_popover_popup(menu.typed())
  }

  /// Marks the row under the pointer, and returns whether a drag is under way.
  private func didDrag(x: Double, y: Double) -> Bool {
    guard let widget, let row = widget.row, let host = context.host else { return false }
    if !isDragging, max(abs(x), abs(y)) > 8 { isDragging = context.driver.beginDrag(row) }
    guard isDragging else { return false }
    widget.setClass("dragged")
    dropMark?.setClass("drop-mark", false)
    dropMark = host.visibleRows.map(\.row).first { other in
      other.bounds(in: widget).map {
        $0.x.contains(dragStart.x + x) && $0.y.contains(dragStart.y + y)
      } ?? false
    }
    dropMark?.setClass("drop-mark", markedTarget != nil)
    return true
  }

  private var markedTarget: RowPath? {
    dropMark?.row?.slot.flatMap {
      context.driver.dropTarget(near: $0.path ?? RowPath(section: $0.section, item: 0))
    }
  }

  private func endDrag() {
    guard isDragging else { return }
    widget?.setClass("dragged", false)
    dropMark?.setClass("drop-mark", false)
    // Later, as the drop may recycle the widget whose gesture is still running.
    Task { [target = markedTarget] in
      isDragging = false
      context.host?.drop(at: target)
    }
  }

}
#endif
