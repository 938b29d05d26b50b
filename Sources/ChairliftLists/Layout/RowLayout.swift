/// The sizes and frames of a row's parts. It is a pure function of its arguments.
///
/// 1. A stated width is exact. Siblings never overlap, and nothing leaves the row.
/// 2. In a line, controls, images and short texts keep their natural size, and long texts share the
///    rest. Fields and spacers take what is spare. If that cannot be, the line breaks.
/// 3. An image keeps its proportions, and never grows.
/// 4. A button is large enough to touch. Padding and margins count towards its height.
/// 5. Right to left is the mirror image, and frames fall on pixels.
///
/// It measures each leaf at most twice, and takes time linear in the number of parts.
package struct RowLayout {
  /// The size of the leaf at an index: its natural one, or else the one that it has at a width.
  package typealias Measure = (_ part: Int, _ width: Double?) -> LayoutSize

  package let setting: LayoutSetting
  private let parts: [LayoutPart]
  private let sizes: [PartSize]
  private var pixels: PixelGrid { PixelGrid(scale: setting.scale) }

  package init(_ parts: [LayoutPart], in setting: LayoutSetting, measure: @escaping Measure) {
    var sizer = PartSizer(parts, in: setting, measure: measure)
    sizer.sizeRow()
    (self.parts, self.setting, sizes) = (parts, setting, sizer.sizes)
  }

  /// The width at which nothing in the row wraps.
  package static func naturalWidth(
    of parts: [LayoutPart], in setting: LayoutSetting, measure: @escaping Measure
  ) -> Double {
    var sizer = PartSizer(parts, in: setting, measure: measure)
    return PixelGrid(scale: setting.scale).points(sizer.demand(of: 0).ideal)
  }

  /// The height that the row needs.
  package var height: Double { pixels.points(sizes[0].height) }

  /// Whether a leaf that has changed still measures as it did, so that this layout holds.
  package func holds(forLeaf index: Int, measure: Measure) -> Bool {
    guard parts[index].statedSize == nil else { return true }
    let size = sizes[index]
    if let natural = size.natural, pixels.size(measure(index, nil)) != natural { return false }
    return size.wrapped.map {
      pixels.size(measure(index, pixels.points($0.width))).height == $0.height
    } ?? true
  }

  /// A frame for each part, in a row that may be taller or shorter than it needs to be.
  package func frames(height: Double) -> [LayoutFrame] {
    var placer = PartPlacer(parts: parts, sizes: sizes, in: setting)
    placer.place(0, x: 0, y: 0, height: pixels.within(height))
    return placer.frames
  }
}
