/// What a row's layout depends on besides its elements. Lengths are in points.
public struct LayoutSetting: Equatable, Sendable {
  /// The least that a finger can hit, each way.
  package static let fingerLength: Double = 44

  package let width: Double
  package let margins: Insets
  package let isRightToLeft: Bool
  package let scale: Double
  package let textScale: Double
  package let touchLength: Double

  /// Describes a row.
  ///
  /// - Parameters:
  ///   - width: The row's width, margins included.
  ///   - margins: The space around its elements.
  ///   - isRightToLeft: Whether it is mirrored.
  ///   - scale: Pixels to the point. Frames fall on pixels.
  ///   - textScale: The reader's text size, as a multiple of the default.
  ///   - touchLength: The least width and height of a button.
  public init(
    width: Double, margins: Insets = Insets(), isRightToLeft: Bool = false, scale: Double = 1,
    textScale: Double = 1, touchLength: Double = 44
  ) {
    self.width = width.asLength
    self.margins = margins.asLengths
    self.isRightToLeft = isRightToLeft
    self.scale = min(max(1, scale.asLength), 10)
    self.textScale = min(textScale.asLength, 10)
    self.touchLength = touchLength.asLength
  }
}
