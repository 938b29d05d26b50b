#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// A row's clicks and dragging.
@MainActor
final class RowGestures {
  let menu: CommandMenu
  private weak var widget: RowWidget?
  private let context: ListContext
  private var dragStart: (x: Double, y: Double) = (0, 0)
  private var isDragging: Bool = false
  private weak var dropMark: RowWidget?

  init(_ widget: RowWidget) {
    self.widget = widget
    (context, menu) = (widget.context, CommandMenu(on: widget))
    let click = widget.add(controller: gtk_gesture_click_new())
    gtk_gesture_single_set_button(click.opaque, 0)
    click.on("released") { [weak self, click = click.opaque] in
      self?.didClick(
        button: gtk_gesture_single_get_current_button(click), x: $0.double(1), y: $0.double(2))
    }
    let drag = widget.add(controller: gtk_gesture_drag_new())
    drag.on("drag-begin") { [weak self] in self?.dragStart = ($0.double(0), $0.double(1)) }
    drag.on("drag-update") { [weak self, drag = drag.opaque] in
      if self?.didDrag(x: $0.double(0), y: $0.double(1)) == true {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED)
      }
    }
    drag.on("drag-end") { [weak self] _ in self?.endDrag() }
    // No gesture ends in a widget that has left its window.
    widget.on("unrealize") { [weak self] _ in
      self?.dropMark.take()?.setClass("drop-mark", false)
      self?.endDrag()
    }
  }

  private func didClick(button: guint, x: Double, y: Double) {
    guard let widget, let row = widget.row, !isDragging,
      gtk_widget_contains(widget.pointer, x, y) != 0
    else { return }
    if button == GDK_BUTTON_SECONDARY {
      context.rowHost?.userDidClick(widget)
      return widget.openMenu(x: x, y: y)
    }
    // A control in the row has had this click already.
    var hit = gtk_widget_pick(
      widget.pointer, x, y, GTK_PICK_DEFAULT)
    while let inner = hit, inner != widget.pointer {
      if gtk_widget_get_focusable(inner) != 0 { return }
      hit = gtk_widget_get_parent(inner)
    }
    guard button == GDK_BUTTON_PRIMARY else { return }
    context.rowHost?.userDidClick(widget)
    context.driver.select(row)
  }

  /// Marks the row under the pointer, and returns whether a drag is under way.
  private func didDrag(x: Double, y: Double) -> Bool {
    guard let widget, let row = widget.row, let host = context.rowHost else { return false }
    if !isDragging, max(abs(x), abs(y)) > 8 { isDragging = context.driver.beginDrag(row) }
    guard isDragging else { return false }
    widget.setClass("dragged")
    dropMark?.setClass("drop-mark", false)
    dropMark = host.visibleRowWidgets.first { other in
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
      context.rowHost?.drop(at: target)
    }
  }
}
#endif
