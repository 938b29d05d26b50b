/// How many items fit on a line of a section, and how wide each is, in points.
package struct GridMetrics {
  package let columns: Int
  package let itemWidth: Double

  package init(_ style: SectionStyle, width: Double) {
    // Sizes can come from outside the program.
    func sane(_ points: Double) -> Double { points > 0 ? min(points, 100_000) : 0 }
    let room: Double = max(
      1, sane(width) - sane(style.insets.leading) - sane(style.insets.trailing))
    let spacing: Double = sane(style.itemSpacing)
    func fitting(_ item: Double) -> Int { max(1, Int((room + spacing) / (max(1, item) + spacing))) }
    switch style.layout {
    case .list: columns = 1
    case .columns(let count): columns = min(count, fitting(1))
    case .minimumWidth(let points): columns = fitting(sane(points))
    case .carousel(let points):
      (columns, itemWidth) = (1, max(1, min(room, sane(points))))
      return
    }
    // Rounded down, because items that overflow their line by a hair are wrapped.
    itemWidth = max(1, ((room + spacing) / Double(columns) - spacing).rounded(.down))
  }
}
