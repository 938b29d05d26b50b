/// How a section arranges its rows. Lengths are in points.
public struct SectionLayout: Hashable, Sendable {
  package enum Kind: Hashable {
    case list
    case columns(Int)
    case minimumWidth(Double)
    case carousel(itemWidth: Double)
  }

  package let kind: Kind

  /// One row under another.
  public static let list = SectionLayout(kind: .list)

  /// A grid with a fixed number of columns.
  public static func grid(columns: Int) -> SectionLayout {
    SectionLayout(kind: .columns(max(1, columns)))
  }

  /// A grid with as many columns as fit.
  public static func grid(minimumWidth: Double) -> SectionLayout {
    SectionLayout(kind: .minimumWidth(minimumWidth.asLength))
  }

  /// One line of items that scrolls sideways.
  public static func carousel(itemWidth: Double) -> SectionLayout {
    SectionLayout(kind: .carousel(itemWidth: itemWidth.asLength))
  }
}
