/// How a section arranges its rows. Lengths are in points.
public struct SectionLayout: Hashable, Sendable {
  package enum Kind: Hashable {
    case list
    case columns(Int)
    case minimumWidth(Double)
    case carousel(itemWidth: Double)
  }

  package let kind: Kind
  var scalesWithText: Bool = false
  var isPaging: Bool = false

  /// A list, with one row under another.
  public static let list = SectionLayout(kind: .list)

  /// A grid with a fixed number of columns.
  public static func grid(columns: Int) -> SectionLayout {
    SectionLayout(kind: .columns(max(1, columns)))
  }

  /// A grid with as many columns as fit, each at least `minimumWidth` points wide.
  public static func grid(minimumWidth: Double) -> SectionLayout {
    grid(minimumWidth: minimumWidth, scalesWithText: false)
  }

  /// A grid with as many columns as fit, whose width can grow with the user's text size.
  ///
  /// - Parameters:
  ///   - minimumWidth: The least width of a column, at the default text size.
  ///   - scalesWithText: Whether that width follows Dynamic Type. Pass true for tiles of text.
  public static func grid(minimumWidth: Double, scalesWithText: Bool) -> SectionLayout {
    SectionLayout(kind: .minimumWidth(minimumWidth.asLength), scalesWithText: scalesWithText)
  }

  /// A carousel: one line of items that scrolls sideways, each `itemWidth` points wide.
  public static func carousel(itemWidth: Double) -> SectionLayout {
    carousel(itemWidth: itemWidth, scalesWithText: false)
  }

  /// A carousel whose items can grow wider with the user's text size.
  ///
  /// - Parameters:
  ///   - itemWidth: The width of each item, at the default text size.
  ///   - scalesWithText: Whether that width follows Dynamic Type.
  @_disfavoredOverload
  public static func carousel(itemWidth: Double, scalesWithText: Bool) -> SectionLayout {
    SectionLayout(kind: .carousel(itemWidth: itemWidth.asLength), scalesWithText: scalesWithText)
  }

  /// A carousel that comes to rest with an item at its leading edge.
  ///
  /// - Parameters:
  ///   - itemWidth: The width of each item. By default, each is as wide as the section.
  ///   - scalesWithText: Whether that width follows Dynamic Type.
  public static func pagingCarousel(itemWidth: Double = .infinity, scalesWithText: Bool = false)
    -> SectionLayout
  {
    SectionLayout(
      kind: .carousel(itemWidth: itemWidth.asLength), scalesWithText: scalesWithText, isPaging: true
    )
  }
}
