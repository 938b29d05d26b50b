/// Layout counts in whole pixels, so that sums are exact and mirroring loses nothing.
struct PixelGrid {
  struct Size: Equatable {
    var width: Int
    var height: Int
  }

  /// A length that was a whole number of pixels before it was divided by the scale is still one.
  private static let tolerance: Double = 0.001

  let scale: Double

  func points(_ pixels: Int) -> Double { Double(pixels) / scale }
  func nearest(_ points: Double) -> Int { Int((points * scale).rounded()) }
  func within(_ points: Double) -> Int { Int(points.asLength * scale + Self.tolerance) }
  func covering(_ points: Double) -> Int {
    Int((points.asLength * scale - Self.tolerance).rounded(.up))
  }

  func size(_ size: LayoutSize) -> Size {
    Size(width: covering(size.width), height: covering(size.height))
  }
}
