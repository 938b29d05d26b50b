#if GTK && os(Linux)
import CGtk
import ChairliftLists

final class ButtonWidget: Widget, NodeWidget {
  private var link: ControlLink?

  init() {
    super.init(gtk_button_new())
    on("clicked") { [weak self] _ in self?.link?.tap() }
  }

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    guard case .button(let title, _) = node.kind else { return }
    link = ControlLink(path: path, controls: scope.controls)
    gtk_button_set_label(typed(), title.cSafe)
    setStyle(node.style)
    setAlignment(node.style.alignment)
  }
}

final class ToggleWidget: BoxWidget, NodeWidget {
  private let title = LabelWidget()
  private let toggle = Widget(gtk_switch_new())
  private var link: ControlLink?

  init() {
    super.init(GTK_ORIENTATION_HORIZONTAL)
    setChildren([title, toggle])
    gtk_widget_set_hexpand(title.pointer, 1)
    gtk_widget_set_valign(toggle.pointer, GTK_ALIGN_CENTER)
    toggle.on("notify::active") { [weak self] _ in
      if let self { link?.enter(.isOn(gtk_switch_get_active(toggle.opaque) != 0)) }
    }
  }

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    guard case .toggle(let text, let isOn, _) = node.kind else { return }
    // Unlinked meanwhile, as GTK signals our own changes too.
    link = nil
    gtk_switch_set_active(toggle.opaque, isOn.gboolean)
    link = ControlLink(path: path, controls: scope.controls)
    title.show(text, style: node.style)
    toggle.setAccessibleLabel(node.accessibilityLabel ?? text)
  }
}
#endif
