#if os(iOS) || os(Linux)
import ChairliftLists

/// Holds a plain view, a content view or a child view controller among a row's elements.
final class NativeContainer: UIView, NodeView {
  private var kind: AnyHashable?
  private var content: UIView?
  private var controller: UIViewController?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    // A cell reapplies its configuration by itself, even while the list hibernates.
    guard case .native(let native) = node.kind, native.view != nil else { return }
    if native.kind != kind {
      detachController()
      content?.removeFromSuperview()
      (kind, content, controller) = (native.kind, nil, nil)
    }
    switch (native.view as? Cell)?.content {
    case .view(let make, let configure):
      configure(embed(content ?? make()))
    case .configuration(let configuration):
      (content as? any UIContentView)?.configuration = configuration
      embed(content ?? configuration.makeContentView())
    case .controller(let make, let configure):
      let child = controller ?? make()
      controller = child
      child.loadViewIfNeeded()
      configure(child)
      attachController()
    case .reusable(let type, _, _) where context.row.kind == nil:
      context.driver?.reports.report(
        "The cell class \(type) is inside a stack or padding, so its fallback is shown.",
        remedy: "A cell is the whole row: lay it out in its class, or use `Cell(view:)`.",
        at: (native.view as? Cell)?.site)
      fallthrough
    case .reusable, nil:
      embed(context.inert.view(for: native.fallback, at: path, reusing: content))
    }
  }

  /// The parent is known only once this view is in a window, and the child must not outstay that.
  override func didMoveToWindow() {
    super.didMoveToWindow()
    if window == nil { detachController() } else { attachController() }
  }

  @discardableResult
  private func embed(_ view: UIView) -> UIView {
    guard view !== content else { return view }
    content?.removeFromSuperview()
    content = view
    pin(view)
    return view
  }

  private func attachController() {
    guard let controller, content == nil, window != nil else { return }
    let parent = sequence(first: self as UIResponder, next: \.next).lazy
      .compactMap { $0 as? UIViewController }.first
    parent?.addChild(controller)
    embed(controller.view)
    controller.didMove(toParent: parent)
    resizeEnclosingCell()
  }

  private func detachController() {
    guard let controller, content != nil else { return }
    controller.willMove(toParent: nil)
    content.take()?.removeFromSuperview()
    controller.removeFromParent()
  }
}
#endif
