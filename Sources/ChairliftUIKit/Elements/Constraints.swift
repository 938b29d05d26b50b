#if os(iOS) || os(Linux)
import ChairliftLists

extension NSLayoutConstraint {
  @discardableResult
  func activated(priority: Float = 1000) -> NSLayoutConstraint {
    self.priority = UILayoutPriority(priority)
    isActive = true
    return self
  }
}

extension UIView {
  /// Adds a subview that fills this view. Returns its top, leading, bottom and trailing edges.
  ///
  /// The last two give way, so that a cell at its estimated size breaks no constraint.
  @discardableResult
  func pin(_ subview: UIView) -> [NSLayoutConstraint] {
    subview.translatesAutoresizingMaskIntoConstraints = false
    addSubview(subview)
    return [
      subview.topAnchor.constraint(equalTo: topAnchor).activated(),
      subview.leadingAnchor.constraint(equalTo: leadingAnchor).activated(),
      bottomAnchor.constraint(equalTo: subview.bottomAnchor).activated(priority: 998),
      trailingAnchor.constraint(equalTo: subview.trailingAnchor).activated(priority: 998),
    ]
  }

  func inset(_ edges: [NSLayoutConstraint], by insets: Insets) {
    for (edge, points) in zip(edges, [insets.top, insets.leading, insets.bottom, insets.trailing]) {
      edge.constant = CGFloat(points)
    }
  }

  func resizeEnclosingCell() {
    sequence(first: self, next: \.superview).first { $0 is any ConfigurableCell }?
      .invalidateIntrinsicContentSize()
  }

  /// Asks for spare width in a horizontal stack, less firmly than a label hugs its text.
  func stretchHorizontally(priority: Float) {
    setContentHuggingPriority(UILayoutPriority(1), for: .horizontal)
    widthAnchor.constraint(equalToConstant: 10_000).activated(priority: priority)
  }
}
#endif
