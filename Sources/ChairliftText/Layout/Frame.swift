import ChairliftLists

/// One screenful.
@MainActor
package struct Frame {
  /// The visible rows, in reading order.
  package var tiles: [Tile] = []
  var separators: [(y: Int, columns: Range<Int>)] = []
  var backdrops: [Backdrop] = []
  /// The lines in which rows can be seen: not those of the bars or of a pinned header.
  var listLines: Range<Int> = 0..<0
  /// The number of lines drawn, which is less than the screen's when the list is short.
  package var height: Int = 0
  package var isAtTop: Bool = true
  package var isAtBottom: Bool = true
  /// False if its layout depends on rows that cannot be seen, whose changes the list is not told of.
  var showsAllItDrew: Bool = false

  var outdatedTiles: [(index: Int, tile: Tile)] {
    var outdated: [(index: Int, tile: Tile)] = []
    for index in tiles.indices where tiles[index].drawing.isOutdated {
      outdated.append((index, tiles[index]))
    }
    return outdated
  }

  /// Makes room for the bars, on a screen of `lines` lines.
  mutating func add(top: Tile?, bottom: Tile?, lines: Int) {
    guard top != nil || bottom != nil else { return }
    let shift = top?.lines.count ?? 0
    func shifted(_ range: Range<Int>) -> Range<Int> {
      range.lowerBound + shift..<range.upperBound + shift
    }
    for index in tiles.indices {
      tiles[index].y += shift
      tiles[index].clip = shifted(tiles[index].clip)
    }
    separators = separators.map { ($0.y + shift, $0.columns) }
    for index in backdrops.indices { backdrops[index].lines = shifted(backdrops[index].lines) }
    listLines = shifted(listLines)
    height = bottom == nil ? height + shift : lines
    tiles = [top].compactMap { $0 } + tiles + [bottom].compactMap { $0 }
  }

  /// The lines of the screen. `restyle` may change each tile's line, to show the focus.
  package func lines(restyle: (Tile, TextLine) -> TextLine = { $1 }) -> [TextLine] {
    var lines: [TextLine] = Array(repeating: [], count: height)
    for (y, columns) in separators where listLines.contains(y) {
      lines[y] = NodeRenderer.rule("─", count: columns.count).indented(by: columns.lowerBound)
    }
    for tile in tiles {
      for y in tile.visibleLines {
        lines[y] = lines[y].padded(to: tile.x) + restyle(tile, tile.lines[y - tile.y])
      }
    }
    for backdrop in backdrops {
      for y in backdrop.lines.clamped(to: listLines) {
        lines[y] = lines[y].laid(over: backdrop.line(at: y))
      }
    }
    return lines
  }

  /// The controls that can be seen, in reading order.
  package var controls: [VisibleControl] { tiles.flatMap { $0.controls } }
}
