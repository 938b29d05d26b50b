#if os(iOS) || os(Linux)
/// An app's own view as a leaf. It may size itself by Auto Layout or by `sizeThatFits`.
@MainActor
final class NativeContent {
  let view: UIView
  private weak var controller: UIViewController?
  private var farEdges: (trailing: NSLayoutConstraint, bottom: NSLayoutConstraint)?
  /// The last answers, with no limit and at a width.
  private var answers: (natural: CGSize?, wrapped: CGSize?)
  /// What `sizeThatFits` last said that was not an echo of the view's bounds, as a plain view's is.
  private var ownSizes: (natural: CGSize, wrapped: CGSize)
  private var givenSize: CGSize = .zero

  init(_ view: UIView) {
    self.view = view
    ownSizes = (view.frame.size, view.frame.size)
  }

  /// A controller's view begins as large as the screen, which is not what it needs.
  convenience init(of controller: UIViewController) {
    self.init(controller.view)
    (self.controller, ownSizes) = (controller, (.zero, .zero))
    view.translatesAutoresizingMaskIntoConstraints = false
  }

  func pin(in container: UIView) {
    view.translatesAutoresizingMaskIntoConstraints = false
    container.addSubview(view)
    let trailing = container.trailingAnchor.constraint(equalTo: view.trailingAnchor)
    let bottom = container.bottomAnchor.constraint(equalTo: view.bottomAnchor)
    farEdges = (trailing, bottom)
    prepare(for: givenSize)
    NSLayoutConstraint.activate([
      view.topAnchor.constraint(equalTo: container.topAnchor),
      view.leadingAnchor.constraint(equalTo: container.leadingAnchor), trailing, bottom,
    ])
  }

  func measure(atWidth width: CGFloat?) -> CGSize {
    // Not quite required, so that a view with a width of its own breaks no constraint.
    var size = view.systemLayoutSizeFitting(
      CGSize(width: width ?? 0, height: 0),
      withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : UILayoutPriority(999),
      verticalFittingPriority: .fittingSizeLevel)
    if size.height <= 0 { size = sizeWithoutConstraints(atWidth: width) }
    if width == nil { answers.natural = size } else { answers.wrapped = size }
    return size
  }

  /// Where the view has got what it asked for, the edge holds it more weakly than any view hugs its
  /// content. If it then wants another size it takes it, and so its container finds out.
  func prepare(for size: CGSize) {
    func priority(asked: CGFloat?, given: CGFloat) -> UILayoutPriority {
      UILayoutPriority(asked.map { abs($0 - given) < 1 } == true ? 249 : 998)
    }
    givenSize = size
    farEdges?.trailing.priority = priority(asked: answers.natural?.width, given: size.width)
    farEdges?.bottom.priority = priority(asked: answers.wrapped?.height, given: size.height)
  }

  private func sizeWithoutConstraints(atWidth width: CGFloat?) -> CGSize {
    if let preferred = controller?.preferredContentSize, preferred != .zero { return preferred }
    let size = view.sizeThatFits(.unlimited(width: width))
    guard size != view.bounds.size else {
      return width == nil ? ownSizes.natural : ownSizes.wrapped
    }
    // A view that offers to fill whatever it is given has no size of its own that way.
    let own = CGSize(
      width: size.width < .unlimitedThreshold ? size.width : 0,
      height: size.height < .unlimitedThreshold ? size.height : 0)
    if width == nil { ownSizes.natural = own } else { ownSizes.wrapped = own }
    return own
  }
}
#endif
