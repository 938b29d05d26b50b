#if os(iOS) || os(Linux)
extension CGFloat {
  /// A length of this or more stands for no limit, and is not a real size.
  static let unlimitedThreshold: CGFloat = 100_000
}

extension CGSize {
  /// What to offer a view to learn its size at a width, or with nil its natural size.
  static func unlimited(width: CGFloat?) -> CGSize {
    CGSize(width: width ?? .greatestFiniteMagnitude, height: .greatestFiniteMagnitude)
  }
}

extension UIView {
  var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }
}

extension UIScrollView {
  /// How far text stands from the sides of the safe area: 16 points, or more on a wide screen.
  var gutter: Double { Double(max(16, (layoutMargins.left - safeAreaInsets.left).rounded())) }
}
#endif
