#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// Somewhere that the keyboard's focus can rest: a whole row, or a control in one.
@MainActor
struct FocusStop {
  let cell: RowWidget
  let control: (any ControlWidget)?
  /// Which of its row's controls it is, in whatever widget.
  let id: AnyHashable?

  var widget: Widget { control ?? cell }
  var isField: Bool { control is FieldWidget }

  var hasFocus: Bool { control?.containsFocus ?? (gtk_widget_is_focus(cell.pointer) != 0) }

  /// False for a disabled control, and for a row that does nothing as a whole.
  var canFocus: Bool {
    control.map { Self.canFocus($0.pointer) } ?? (gtk_widget_get_focusable(cell.pointer) != 0)
  }

  func isSame(as other: FocusStop?) -> Bool { widget === other?.widget }

  func takeFocus(step: Int) -> Bool {
    control?.takeFocus(going: step > 0 ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD)
      ?? (gtk_widget_grab_focus(cell.pointer) != 0)
  }

  private static func canFocus(_ widget: UnsafeMutablePointer<GtkWidget>) -> Bool {
    guard gtk_widget_get_sensitive(widget) != 0, gtk_widget_get_visible(widget) != 0 else {
      return false
    }
    return gtk_widget_get_focusable(widget) != 0
      || gtk_widget_get_first_child(widget).map {
        sequence(first: $0) { gtk_widget_get_next_sibling($0) }.contains(where: canFocus)
      } ?? false
  }
}

extension GTKHost {
  func stop(_ id: AnyHashable?, in row: LiveRow) -> FocusStop? {
    rowWidgets.first { $0.row === row }?.stops.first { $0.id == id }
  }
}

extension RowWidget {
  var ownStop: FocusStop { FocusStop(cell: self, control: nil, id: nil) }

  /// In reading order, including those that cannot take the focus now.
  var stops: [FocusStop] {
    guard row != nil else { return [] }
    return [ownStop] + controls.map { FocusStop(cell: self, control: $0.widget, id: $0.id) }
  }
}
#endif
