#if !os(macOS)
import ChairliftLists

/// How many items fit on a line of a section, and how wide each is.
struct GridMetrics {
  let columns: Int
  let itemWidth: CGFloat

  init(_ style: SectionStyle, width: CGFloat) {
    let room: CGFloat = max(1, width - length(style.insets.leading) - length(style.insets.trailing))
    let spacing: CGFloat = length(style.itemSpacing)
    func fitting(_ item: CGFloat) -> Int {
      max(1, Int((room + spacing) / (max(1, item) + spacing)))
    }
    switch style.layout {
    case .list: columns = 1
    case .columns(let count): columns = min(count, fitting(1))
    case .minimumWidth(let points): columns = fitting(length(points))
    case .carousel(let points):
      (columns, itemWidth) = (1, max(1, min(room, length(points))))
      return
    }
    // Rounded down, because items that overflow their line by a hair are wrapped.
    itemWidth = max(1, ((room + spacing) / CGFloat(columns) - spacing).rounded(.down))
  }
}
#endif
