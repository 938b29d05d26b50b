#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// The row and the list that a widget belongs to.
typealias RowScope = (controls: RowControls, list: ListContext)

/// A widget that can be patched to show any node of its kind.
@MainActor
protocol NodeWidget: Widget {
  func show(_ node: Node, at path: ControlPath, in scope: RowScope)
}

/// Shows a node in `existing` if that is the right kind of widget, and otherwise in a new one.
@MainActor
func makeWidget(for node: Node, at path: ControlPath, reusing existing: Widget?, in scope: RowScope)
  -> Widget
{
  func reuse<Kind: NodeWidget>(_ make: @autoclosure () -> Kind) -> any NodeWidget {
    existing as? Kind ?? make()
  }
  let widget =
    switch node.kind {
    case .group, .stack: reuse(StackWidget())
    case .box: reuse(FrameWidget())
    case .text: reuse(LabelWidget())
    case .button: reuse(ButtonWidget())
    case .toggle: reuse(ToggleWidget())
    case .field(let field): field.isMultiline ? reuse(EditorWidget()) : reuse(EntryWidget())
    case .image: reuse(ImageWidget())
    case .spinner: reuse(SpinnerWidget())
    case .spacer, .divider: reuse(GapWidget())
    case .native: reuse(NativeWidget())
    }
  widget.show(node, at: path, in: scope)
  widget.setAccessibleLabel(node.spokenLabel)
  if node.children.isEmpty {
    gtk_widget_set_sensitive(widget.pointer, (!node.style.isDisabled).gboolean)
  }
  return widget
}

extension Widget {
  func setStyle(_ style: Node.Style) {
    for kind in Element.TextStyle.Kind.allCases {
      setClass("\(kind)-text", style.textStyle?.kind == kind)
    }
    for kind in Element.Color.Kind.allCases { setClass("\(kind)", style.color?.kind == kind) }
  }

  func setAlignment(_ alignment: Element.Alignment?) {
    let align =
      alignment == .center
      ? GTK_ALIGN_CENTER : alignment == .trailing ? GTK_ALIGN_END : GTK_ALIGN_START
    gtk_widget_set_halign(pointer, align)
  }
}

/// A stack, which keeps each child's widget for as long as its path stays.
final class StackWidget: BoxWidget, NodeWidget {
  private var widgetsByPath: [ControlPath: Widget] = [:]

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    guard case .stack(let axis, let spacing, _) = node.kind else {
      return show(node.children(at: path), axis: .vertical, spacing: Node.groupSpacing, in: scope)
    }
    show(node.children(at: path), axis: axis, spacing: spacing, in: scope)
    if axis == .horizontal, !node.stretches {
      setAlignment(node.style.alignment)
    } else {
      gtk_widget_set_halign(pointer, GTK_ALIGN_FILL)
    }
  }

  func show(_ nodes: [Node.Child], axis: Node.Axis, spacing: Double, in scope: RowScope) {
    gtk_orientable_set_orientation(
      opaque, axis == .vertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
    gtk_box_set_spacing(typed(), pixels(spacing))
    let items = Node.flattening(nodes)
    let widgets = items.map {
      makeWidget(for: $0.node, at: $0.path, reusing: widgetsByPath[$0.path], in: scope)
    }
    widgetsByPath = Dictionary(uniqueKeysWithValues: zip(items.map(\.path), widgets))
    for widget in widgets {
      gtk_widget_set_valign(
        widget.pointer, axis == .vertical || widget is GapWidget ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER
      )
      (widget as? GapWidget)?.lay(along: axis)
    }
    setChildren(widgets)
  }
}

/// Padding, a background or a width around one child.
final class FrameWidget: BoxWidget, NodeWidget {
  private let inset = BoxWidget()

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    guard case .box(let box, let child) = node.kind else { return }
    setChildren([inset])
    inset.setChildren([makeWidget(for: child, at: path, reusing: inset.children.first, in: scope)])
    inset.setMargins(box.insets)
    gtk_widget_set_size_request(pointer, box.width.map(pixels) ?? -1, -1)
    gtk_widget_set_halign(pointer, box.width == nil ? GTK_ALIGN_FILL : GTK_ALIGN_START)
    for kind in Element.Color.Kind.allCases {
      setClass("\(kind)-fill", box.background?.kind == kind)
    }
  }
}

/// A spacer or a divider, whose shape depends on the stack that it is in.
final class GapWidget: BoxWidget, NodeWidget {
  private var isDivider: Bool = false

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    isDivider = node.kind == .divider
    setClass("divider", isDivider)
    lay(along: .vertical)
  }

  func lay(along axis: Node.Axis) {
    gtk_widget_set_hexpand(pointer, (axis == .horizontal && !isDivider).gboolean)
    gtk_widget_set_size_request(
      pointer, isDivider ? 1 : -1, isDivider ? 1 : axis == .vertical ? 16 : -1)
  }
}
#endif
