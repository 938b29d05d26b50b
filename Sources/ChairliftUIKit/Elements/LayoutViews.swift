#if os(iOS) || os(Linux)
import ChairliftLists

/// A stack, which keeps each child's view for as long as its path stays.
final class StackView: UIStackView, NodeView {
  private var viewsByPath: [ControlPath: UIView] = [:]
  /// Before and after the children of a horizontal stack in which nothing stretches.
  private let fillers: [GapView] = [GapView(), GapView()]
  private var equalWidths: [NSLayoutConstraint] = []

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .stack(let axis, let spacing, _) = node.kind else {
      return show(node.children(at: path), axis: .vertical, spacing: Node.groupSpacing, in: context)
    }
    let fills =
      axis == .horizontal && !node.stretches ? node.style.alignment ?? .leading : nil
    show(
      node.children(at: path), axis: axis, spacing: spacing, aligning: fills, depth: path.count,
      in: context)
  }

  func show(
    _ children: [Node.Child], axis: Node.Axis, spacing: Double, aligning: Element.Alignment? = nil,
    depth: Int = 0, in context: RowControls
  ) {
    self.axis = axis == .vertical ? .vertical : .horizontal
    self.spacing = CGFloat(spacing)
    let items = Node.flattening(children)
    let views = items.map {
      context.view(for: $0.node, at: $0.path, reusing: viewsByPath[$0.path])
    }
    viewsByPath = Dictionary(uniqueKeysWithValues: zip(items.map(\.path), views))
    alignment = axis == .vertical || items.contains { $0.node.kind == .divider } ? .fill : .center

    let before: [UIView] = aligning == .center || aligning == .trailing ? [fillers[0]] : []
    let after: [UIView] = aligning == .center || aligning == .leading ? [fillers[1]] : []
    arrange(before + views + after)
    // Ties would leave the layout ambiguous: spacers outrank fillers, and outer fillers inner ones.
    for case let gap as GapView in arrangedSubviews {
      gap.lay(along: axis, priority: fillers.contains(gap) ? Float(max(100, 190 - depth)) : 200)
    }
    let gaps = arrangedSubviews.filter { ($0 as? GapView)?.isDivider == false }
    let fields = arrangedSubviews.filter { $0 is any TextEntry }
    for constraint in equalWidths { constraint.isActive = false }
    equalWidths = (axis == .horizontal ? [gaps, fields] : []).flatMap { peers in
      zip(peers, peers.dropFirst()).map {
        $0.widthAnchor.constraint(equalTo: $1.widthAnchor).activated(priority: 245)
      }
    }
  }

  /// A view that stays is never taken out, since that would end its editing.
  private func arrange(_ views: [UIView]) {
    for view in arrangedSubviews where !views.contains(view) { view.removeFromSuperview() }
    for (index, view) in views.enumerated() where arrangedSubviews.dropFirst(index).first !== view {
      insertArrangedSubview(view, at: index)
    }
  }
}

/// Padding, a background or a width around one child.
final class BoxView: UIView, NodeView {
  private var child: UIView?
  private var edges: [NSLayoutConstraint] = []
  private var width: NSLayoutConstraint?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .box(let box, let content) = node.kind else { return }
    let view = context.view(for: content, at: path, reusing: child)
    if view !== child {
      child?.removeFromSuperview()
      (child, edges) = (view, pin(view))
    }
    inset(edges, by: box.insets)
    backgroundColor = box.background?.background
    layer.cornerRadius = box.background == nil ? 0 : 8
    // With a width, the trailing edge only hugs, so a vertical stack can make the box wider.
    edges.last?.priority = UILayoutPriority(box.width == nil ? 998 : 249)
    width?.isActive = false
    width = box.width.map {
      view.widthAnchor.constraint(equalToConstant: CGFloat($0)).activated(priority: 999)
    }
  }
}

/// A spacer or a divider, whose shape depends on the stack that it is in.
final class GapView: UIView, NodeView {
  private(set) var isDivider: Bool = false
  private var size: NSLayoutConstraint?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    isDivider = node.kind == .divider
    backgroundColor = isDivider ? .separator : nil
    lay(along: .vertical)
  }

  func lay(along axis: Node.Axis, priority: Float = 200) {
    size?.isActive = false
    let hairline = 1 / max(1, traitCollection.displayScale)
    if axis == .vertical {
      size = heightAnchor.constraint(equalToConstant: isDivider ? hairline : 16).activated(
        priority: 999)
    } else {
      size = widthAnchor.constraint(equalToConstant: isDivider ? hairline : 10_000)
        .activated(priority: isDivider ? 999 : priority)
    }
  }
}
#endif
