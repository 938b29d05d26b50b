#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// Shows one live row at a time, and patches its widgets in place.
final class RowWidget: BoxWidget {
  let context: ListContext
  private(set) var row: LiveRow?
  private var controls: RowControls?
  private let stack = StackWidget()
  private var gestures: RowGestures?

  init(_ context: ListContext) {
    self.context = context
    super.init()
    setChildren([stack])
    gtk_widget_set_vexpand(stack.pointer, 1)
    gtk_widget_set_valign(stack.pointer, GTK_ALIGN_CENTER)
    gtk_widget_set_vexpand(pointer, 0)
    gtk_widget_set_hexpand(pointer, 1)
  }

  var fields: [FieldWidget] {
    func fields(in widget: Widget) -> [FieldWidget] {
      (widget as? FieldWidget).map { [$0] } ?? (widget as? BoxWidget)?.children.flatMap(fields)
        ?? []
    }
    return fields(in: stack)
  }

  func show(_ row: LiveRow?) {
    guard row !== self.row else { return followTraits() }
    controls?.isDetached = true
    gestures?.closeMenu()
    self.row = row
    controls = row.map { RowControls(row: $0, driver: context.driver) }
    redraw()
  }

  func redraw() {
    followTraits()
    stack.setVisible(row != nil)
    guard let row, let controls else { return }
    stack.show(
      [([], row.node)], axis: .vertical, spacing: Node.groupSpacing, in: (controls, context))
    gtk_widget_set_size_request(stack.pointer, -1, row.height.map(pixels) ?? -1)
  }

  /// What a row does can change while it looks the same.
  func followTraits() {
    let slot = row?.slot
    let isRow = slot?.path != nil
    let isTile = row.map(context.driver.isTile) ?? false
    let isActive = row.map(context.driver.isInteractive) ?? false
    setClass("padded", slot != nil && !isTile)
    setClass("edge", slot != nil && !isRow)
    setClass("top-bar", slot == .topBar)
    setClass("bottom-bar", slot == .bottomBar)
    setClass("active", isActive)
    gtk_widget_set_focusable(pointer, isActive.gboolean)
    if isActive, gestures == nil { gestures = RowGestures(self) }
  }
}
#endif
