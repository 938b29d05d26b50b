import ChairliftLists

/// The lines of a row. It is a class, since each layout copies it several times.
@MainActor
final class Drawing {
  let row: LiveRow
  /// What was drawn. Under `reconfigure(when:)`, the row may have another node by now.
  let node: Node
  let width: Int
  let lines: [TextLine]
  /// Set once the row looks different.
  var isOutdated: Bool = false

  init(_ row: LiveRow, width: Int, lines: [TextLine]) {
    (self.row, node, self.width, self.lines) = (row, row.node, width, lines)
  }
}

/// A row as drawn, and where. Its top may be above the screen and its bottom below.
@MainActor
package struct Tile {
  var drawing: Drawing
  /// Where the row was when it was drawn.
  package let slot: ListSlot
  package let x: Int
  package var y: Int
  package let width: Int
  package var lines: [TextLine]

  /// The screen lines that it may draw on.
  var clip: Range<Int> = 0..<Int(Int32.max)

  /// In a carousel, how many items are visible before this one.
  var sidewaysOffset: Int?

  package var row: LiveRow { drawing.row }
  package var node: Node { drawing.node }

  var entry: Viewport.Entry {
    var entry = Viewport.Entry(slot, offset: Double(y))
    entry.sidewaysOffset = sidewaysOffset.map(Double.init)
    return entry
  }

  package var visibleLines: Range<Int> { (y..<y + lines.count).clamped(to: clip) }

  package var showsSpinner: Bool {
    visibleLines.contains { lines[$0 - y].contains { $0.role == .spinner } }
  }
}

/// One screenful.
@MainActor
package struct Frame {
  /// The visible rows, in reading order.
  package var tiles: [Tile] = []
  var separators: [(y: Int, columns: Range<Int>)] = []
  var backdrops: [(y: Int, line: TextLine)] = []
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
    backdrops = backdrops.map { ($0.y + shift, $0.line) }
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
    for (y, backdrop) in backdrops where listLines.contains(y) {
      lines[y] = lines[y].laid(over: backdrop)
    }
    return lines
  }

  /// The controls that can be seen, in reading order.
  package var controls: [VisibleControl] {
    tiles.flatMap { tile in
      tile.node.controls(includingFallbacks: true).compactMap { path, node in
        for y in tile.visibleLines {
          let line = tile.lines[y - tile.y]
          guard let start = line.firstIndex(where: { $0.control == path }) else { continue }
          let x = tile.x + TextLine(line[..<start]).width
          let text = line.filter { $0.control == path }.text
          return VisibleControl(row: tile.row, path: path, node: node, text: text, x: x, y: y)
        }
        return nil
      }
    }
  }
}

package struct VisibleControl {
  package let row: LiveRow
  package let path: ControlPath
  package let node: Node
  /// Its first visible line, as drawn.
  package let text: String
  package let x: Int
  package let y: Int
}
