import ChairliftDiff
import ChairliftLists

/// Cuts a list into full-width bands: a header, one line of rows, or a footer.
///
/// Stepping from band to band builds no row and needs no total height, so any length of list
/// costs the same.
@MainActor
final class Bands {
  struct Address: Equatable {
    var section: Int
    /// The first row on the line, or `header` or `footer`.
    var item: Int

    static let header: Int = -1
    static let footer: Int = .max
  }

  /// The widths within a section.
  struct Metrics {
    let left: Int
    let width: Int
    let spacing: Int
    /// For a carousel, all of its rows.
    let rowsPerLine: Int
    let carouselItemWidth: Int?

    /// The columns of the cell that is `index` cells from the left.
    func columns(ofCell index: Int) -> Range<Int> {
      let pitch = carouselItemWidth.map { $0 + spacing } ?? (width + spacing) / rowsPerLine
      return left + index * pitch..<left + (index + 1) * pitch - spacing
    }

    /// How many items of a carousel fit whole.
    var carouselPage: Int { max(1, (width + spacing) / ((carouselItemWidth ?? 1) + spacing)) }
  }

  let sections: [ListSection]
  let columns: Int
  /// The metrics of the section that was asked about last, which is nearly always asked about next.
  private var lastMetrics: (section: Int, metrics: Metrics)?

  init(sections: [ListSection], columns: Int) {
    (self.sections, self.columns) = (sections, columns)
  }

  var first: Address? { band(from: Address(section: 0, item: Address.header)) }
  var last: Address? { band(before: Address(section: sections.count, item: Address.header)) }

  func metrics(of section: Int) -> Metrics {
    if let lastMetrics, lastMetrics.section == section { return lastMetrics.metrics }
    let metrics = measure(section)
    lastMetrics = (section, metrics)
    return metrics
  }

  private func measure(_ section: Int) -> Metrics {
    let style = sections[section].style
    let border = border(of: section)
    let left = min(border + Points.columns(style.insets.leading), columns - 1)
    let width = max(1, columns - left - border - Points.columns(style.insets.trailing))
    let grid = GridMetrics(style, room: Double(width)) { Double(Points.columns($0)) }
    return Metrics(
      left: left, width: width, spacing: Points.columns(style.itemSpacing),
      rowsPerLine: style.isCarousel ? max(1, sections[section].count) : grid.columns,
      carouselItemWidth: style.isCarousel ? Int(grid.itemWidth) : nil)
  }

  /// The columns that an inset group's frame takes on each side.
  func border(of section: Int) -> Int {
    sections[section].style.isInsetGrouped && columns >= 8 ? 2 : 0
  }

  func address(of slot: ListSlot) -> Address {
    switch slot.kind {
    case .header(let section): Address(section: section, item: Address.header)
    case .row(let path): Address(section: path.section, item: path.item)
    case .footer(let section): Address(section: section, item: Address.footer)
    case .topBar: Address(section: 0, item: Address.header)
    case .bottomBar: Address(section: sections.count, item: Address.header)
    }
  }

  /// The band at an address, or the next one if there is none.
  func band(from address: Address) -> Address? {
    for section in sections.indices.dropFirst(address.section) {
      let item = section == address.section ? address.item : Address.header
      if item == Address.header, sections[section].style.hasHeader {
        return Address(section: section, item: item)
      }
      if max(0, item) < sections[section].count { return line(with: max(0, item), in: section) }
      if hasFooterBand(section) { return Address(section: section, item: Address.footer) }
    }
    return nil
  }

  func band(after address: Address) -> Address? {
    switch address.item {
    case Address.footer: band(from: Address(section: address.section + 1, item: Address.header))
    case Address.header: band(from: Address(section: address.section, item: 0))
    default:
      band(
        from: Address(
          section: address.section, item: address.item + metrics(of: address.section).rowsPerLine))
    }
  }

  func band(before address: Address) -> Address? {
    for section in sections.indices.prefix(address.section + 1).reversed() {
      let isLater = section < address.section
      if isLater, hasFooterBand(section) { return Address(section: section, item: Address.footer) }
      let end = min(isLater ? .max : address.item, sections[section].count)
      if end > 0 { return line(with: end - 1, in: section) }
      if end == 0, sections[section].style.hasHeader {
        return Address(section: section, item: Address.header)
      }
    }
    return nil
  }

  /// The blank lines at the top of a band, the last of which may be a separator.
  func gap(above address: Address) -> (lines: Int, isSeparator: Bool) {
    let style = sections[address.section].style
    let frame = border(of: address.section) > 0 ? 1 : 0
    // A separator costs a whole line, so a group has them only if it asks.
    let isSeparated = style.statedSeparators ?? false
    return switch address.item {
    case Address.header: (0, false)
    case Address.footer:
      (sections[address.section].count > 0 ? Points.lines(style.insets.bottom) + frame : 0, false)
    case 0: (Points.lines(style.insets.top) + frame, false)
    default: (Points.lines(style.lineSpacing) + (isSeparated ? 1 : 0), isSeparated)
    }
  }

  private func line(with item: Int, in section: Int) -> Address {
    Address(section: section, item: item - item % metrics(of: section).rowsPerLine)
  }

  private func hasFooterBand(_ section: Int) -> Bool {
    sections[section].style.hasFooter
      || gap(above: Address(section: section, item: Address.footer)).lines > 0
  }
}
