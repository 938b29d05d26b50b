/// How many items fit on a line of a section, and how wide each is, in points.
public struct GridMetrics: Equatable, Sendable {
  /// The number of items on a line. It is 1 for a list, and for a carousel.
  public let columns: Int
  /// The width of each item.
  public let itemWidth: Double

  /// Works out the columns of a section.
  ///
  /// - Parameters:
  ///   - style: The section's style.
  ///   - width: The section's width in points, including its insets.
  public init(_ style: SectionStyle, width: Double) {
    self.init(style, width: width, textScale: 1)
  }

  /// `textScale` is the reader's text size as a multiple of the default.
  package init(_ style: SectionStyle, width: Double, textScale: Double) {
    let room = max(1, width.asLength - style.insets.leading - style.insets.trailing)
    self.init(style, room: room, textScale: textScale) { $0 }
  }

  /// Measures in a host's own units, to which `convert` takes points. `room` is inside the insets.
  package init(
    _ style: SectionStyle, room: Double, textScale: Double = 1, convert: (Double) -> Double
  ) {
    let scale = style.requestedLayout.scalesWithText ? textScale : 1
    let spacing = convert(style.itemSpacing)
    func fitting(_ item: Double) -> Int { max(1, Int((room + spacing) / (max(1, item) + spacing))) }
    switch style.layout {
    case .list: columns = 1
    case .columns(let count): columns = min(count, fitting(1))
    case .minimumWidth(let points): columns = fitting(convert(points * scale))
    case .carousel(let points):
      (columns, itemWidth) = (1, max(1, min(room, convert(points * scale))))
      return
    }
    // Rounded down, because items that overflow their line by a hair are wrapped.
    itemWidth = max(1, ((room + spacing) / Double(columns) - spacing).rounded(.down))
  }
}
