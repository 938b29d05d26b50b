#if os(iOS) || os(Linux)
import ChairliftLists

/// A view that can be patched to show any node of its kind.
@MainActor
protocol NodeView: UIView {
  func show(_ node: Node, at path: ControlPath, in context: RowControls)
}

extension RowControls {
  /// Shows a node in `existing` if that is the right kind of view, and otherwise in a new one.
  func view(for node: Node, at path: ControlPath, reusing existing: UIView?) -> UIView {
    func reuse<View: NodeView>(_ make: @autoclosure () -> View) -> any NodeView {
      existing as? View ?? make()
    }
    let view: any NodeView
    switch node.kind {
    case .group, .stack: view = reuse(StackView())
    case .box: view = reuse(BoxView())
    case .text: view = reuse(TextView())
    case .button: view = reuse(ButtonView())
    case .toggle: view = reuse(ToggleView())
    case .field(let field): view = field.isMultiline ? reuse(EditorView()) : reuse(FieldView())
    case .image: view = reuse(ImageView())
    case .spinner: view = reuse(SpinnerView())
    case .spacer, .divider: view = reuse(GapView())
    case .native: view = reuse(NativeContainer())
    }
    view.show(node, at: path, in: self)
    view.label(node.spokenLabel, isContainer: !node.children.isEmpty)
    return view
  }
}

extension UIView {
  /// A labelled stack is read as one thing, in place of its parts.
  fileprivate func label(_ text: String?, isContainer: Bool) {
    accessibilityLabel = text
    if isContainer { isAccessibilityElement = text != nil }
  }
}
#endif
