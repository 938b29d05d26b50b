/// A rectangle in points, from the row's top left corner.
public struct LayoutFrame: Equatable, Sendable {
  /// The left edge.
  public internal(set) var x: Double = 0
  /// The top edge.
  public internal(set) var y: Double = 0
  /// The width.
  public internal(set) var width: Double = 0
  /// The height.
  public internal(set) var height: Double = 0

  /// The least rectangle around both. An empty one adds nothing.
  func union(_ other: LayoutFrame) -> LayoutFrame {
    if other.width * other.height == 0 { return self }
    if width * height == 0 { return other }
    let (left, top) = (min(x, other.x), min(y, other.y))
    return LayoutFrame(
      x: left, y: top, width: max(x + width, other.x + other.width) - left,
      height: max(y + height, other.y + other.height) - top)
  }
}
