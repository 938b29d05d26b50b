import ChairliftDiff
import ChairliftLists

/// Lays out one screenful from a position, building only the rows that it passes.
@MainActor
struct FrameBuilder {
  /// A band, and the screen line of its top.
  typealias Position = (address: Bands.Address, y: Int)

  private struct Band {
    let address: Bands.Address
    let gap: (lines: Int, isSeparator: Bool)
    /// Positioned from the top of the band.
    let tiles: [Tile]
    let height: Int
  }

  let bands: Bands
  let screenLines: Int
  /// The first visible item of a carousel.
  let carouselStart: (_ section: Int) -> Int
  let draw: (ListSlot, _ width: Int) -> Drawing

  /// The frame, moved as little as it takes to fill the screen, and the position of its top.
  func frame(from start: Position?) -> (frame: Frame, top: Position?) {
    guard let address = start.map({ bands.band(from: $0.address) ?? bands.last }) ?? bands.first
    else { return (Frame(), nil) }
    var shown = [band(at: address)]
    var top = start?.y ?? 0
    var height = shown[0].height
    var bottom: Int { top + height }
    func trimBelow() {
      while shown.count > 1, let last = shown.last, bottom - last.height >= screenLines {
        height -= shown.removeLast().height
      }
    }
    func fillAbove() {
      while top > 0, let previous = bands.band(before: shown[0].address) {
        shown.insert(band(at: previous), at: 0)
        top -= shown[0].height
        height += shown[0].height
        trimBelow()
      }
      top = min(top, 0)
    }
    func trimAbove() {
      while shown.count > 1, top + shown[0].height <= 0 {
        top += shown[0].height
        height -= shown.removeFirst().height
      }
    }
    fillAbove()
    while bottom < screenLines, let next = bands.band(after: shown[shown.count - 1].address) {
      shown.append(band(at: next))
      height += shown[shown.count - 1].height
      trimAbove()
    }
    top += max(0, screenLines - bottom)
    fillAbove()
    trimAbove()
    trimBelow()

    var frame = stack(shown, from: top)
    frame.isAtTop = top == 0 && bands.band(before: shown[0].address) == nil
    frame.isAtBottom = bottom <= screenLines && shown.last?.address == bands.last
    return (frame, (shown[0].address, top))
  }

  /// The position that puts a slot's top edge on a screen line.
  func position(of slot: ListSlot, at y: Int) -> Position? {
    bands.band(from: bands.address(of: slot)).map { ($0, y - bands.gap(above: $0).lines) }
  }

  /// The position that shows the end of the list.
  var end: Position? {
    bands.last.map { ($0, screenLines - band(at: $0).height) }
  }

  /// The height of a slot's line, and of the pinned header that would cover it at the top.
  func heights(at slot: ListSlot) -> (own: Int, pinned: Int) {
    guard let address = bands.band(from: bands.address(of: slot)) else { return (0, 0) }
    let own = band(at: address)
    let isCovered = address.item != Bands.Address.header
    return (
      own.height - own.gap.lines, isCovered ? stickyHeader(of: address.section)?.height ?? 0 : 0
    )
  }

  private func stack(_ shown: [Band], from top: Int) -> Frame {
    var frame = Frame()
    var y = top
    var firstSectionEnd = top
    frame.tiles.reserveCapacity(shown.count)
    for band in shown {
      if band.gap.isSeparator {
        let metrics = bands.metrics(of: band.address.section)
        frame.separators.append(
          (y + band.gap.lines - 1, metrics.left..<metrics.left + metrics.width))
      }
      if let backdrop = bands.backdrop(
        of: band.address, on: y..<y + band.height, gap: band.gap.lines)
      {
        frame.backdrops.append(backdrop)
      }
      for var tile in band.tiles {
        tile.y += y
        frame.tiles.append(tile)
      }
      y += band.height
      if band.address.section == shown[0].address.section { firstSectionEnd = y }
    }
    frame.height = min(y, screenLines)

    // The next section pushes a pinned header off the top.
    var header = stickyHeader(of: shown[0].address.section)?.tiles.first {
      $0.lines.count < screenLines
    }
    let height = header?.lines.count ?? 0
    header?.y = min(0, firstSectionEnd - height)
    header?.clip = 0..<screenLines
    frame.listLines = (header?.visibleLines.upperBound ?? 0)..<screenLines
    for index in frame.tiles.indices { frame.tiles[index].clip = frame.listLines }
    let hasUnpinnedHeader =
      header == nil && bands.sections[shown[0].address.section].style.hasStickyHeader
    if let header { frame.tiles.removeAll { $0.row === header.row } }
    let drawnCount = frame.tiles.count
    frame.tiles.removeAll { $0.visibleLines.isEmpty }
    frame.showsAllItDrew = frame.tiles.count == drawnCount && !hasUnpinnedHeader
    if let header { frame.tiles.insert(header, at: 0) }
    return frame
  }

  private func stickyHeader(of section: Int) -> Band? {
    guard bands.sections[section].style.hasStickyHeader else { return nil }
    return band(at: Bands.Address(section: section, item: Bands.Address.header))
  }

  private func band(at address: Bands.Address) -> Band {
    let gap = bands.gap(above: address)
    var tiles: [Tile] = []
    var tallest = 0
    let isCarousel = bands.sections[address.section].style.isCarousel
    for (slot, columns, room) in cells(at: address) {
      let drawing = draw(slot, columns.count)
      let lines = room < columns.count ? drawing.lines.map { $0.clipped(to: room) } : drawing.lines
      tiles.append(
        Tile(
          drawing: drawing, slot: slot, x: columns.lowerBound, y: gap.lines, width: room,
          lines: lines))
      if isCarousel, slot.path != nil { tiles[tiles.count - 1].sidewaysOffset = tiles.count - 1 }
      tallest = max(tallest, lines.count)
    }
    return Band(address: address, gap: gap, tiles: tiles, height: gap.lines + tallest)
  }

  /// Each slot of a band, with its columns and how many of those are on screen.
  private func cells(at address: Bands.Address) -> [(ListSlot, Range<Int>, room: Int)] {
    var section: ListSection { bands.sections[address.section] }
    let border = bands.border(of: address.section)
    let whole = border..<bands.columns - border
    switch address.item {
    case Bands.Address.header:
      return [(.header(section: address.section), whole, whole.count)]
    case Bands.Address.footer:
      return section.style.hasFooter
        ? [(.footer(section: address.section), whole, whole.count)] : []
    default:
      let metrics = bands.metrics(of: address.section)
      let isCarousel = metrics.carouselItemWidth != nil
      let first = isCarousel ? carouselStart(address.section) : address.item
      let count = isCarousel ? metrics.carouselPage + 1 : metrics.rowsPerLine
      return (first..<min(first + count, section.count)).compactMap { item in
        let columns = metrics.columns(ofCell: item - first)
        let room = columns.clamped(to: 0..<metrics.left + metrics.width).count
        let slot: ListSlot = .row(RowPath(section: address.section, item: item))
        return room > 0 ? (slot, columns, room) : nil
      }
    }
  }
}
