#if os(iOS) || os(Linux)
extension UIView {
  /// Its superview, that one's superview, and so on.
  var ancestors: some Sequence<UIView> { sequence(first: self, next: \.superview).dropFirst() }

  /// Itself and everything in it, with each view after those that it holds.
  var viewsInsideOut: [UIView] { subviews.flatMap(\.viewsInsideOut) + [self] }
}
#endif
