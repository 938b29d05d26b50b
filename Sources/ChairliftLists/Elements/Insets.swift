/// Space around something, in points.
public struct Insets: Hashable, Sendable {
  /// The space above.
  public var top: Double
  /// The space at the leading edge.
  public var leading: Double
  /// The space below.
  public var bottom: Double
  /// The space at the trailing edge.
  public var trailing: Double

  /// Creates insets edge by edge.
  public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets that are the same on opposite edges.
  public init(horizontal: Double, vertical: Double) {
    self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }

  var asLengths: Insets {
    Insets(
      top: top.asLength, leading: leading.asLength, bottom: bottom.asLength,
      trailing: trailing.asLength)
  }
}
