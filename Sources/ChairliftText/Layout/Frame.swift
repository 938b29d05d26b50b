import ChairliftLists

/// A row as drawn, and where. Its top may be above the screen and its bottom below.
@MainActor
package struct Tile {
  package let row: LiveRow
  /// Where the row was when it was drawn.
  package let slot: ListSlot
  package let x: Int
  package var y: Int
  package let width: Int
  package let lines: [TextLine]

  package var lineRange: Range<Int> { y..<y + lines.count }
}

/// One screenful.
@MainActor
package struct Frame {
  /// The visible rows, in reading order.
  package var tiles: [Tile] = []
  var separators: [(y: Int, columns: Range<Int>)] = []
  /// The lines under a pinned header, which is the first tile, belong to it alone.
  var pinnedHeight: Int = 0
  /// The number of lines drawn, which is less than the screen's when the list is short.
  package var height: Int = 0
  package var isAtTop: Bool = true
  package var isAtBottom: Bool = true

  /// The screen lines on which a tile can be seen.
  package func visibleLines(of tile: Tile) -> Range<Int> {
    let isPinned: Bool = pinnedHeight > 0 && tile.row === tiles.first?.row
    return tile.lineRange.clamped(to: (isPinned ? 0 : pinnedHeight)..<height)
  }

  /// The lines of the screen. `restyle` may change each tile's line, to show the focus.
  package func lines(restyle: (Tile, TextLine) -> TextLine = { $1 }) -> [TextLine] {
    var lines: [TextLine] = Array(repeating: [], count: height)
    for (y, columns) in separators where (pinnedHeight..<height).contains(y) {
      lines[y] = NodeRenderer.rule("─", count: columns.count).indented(by: columns.lowerBound)
    }
    for tile in tiles {
      for y in visibleLines(of: tile) {
        lines[y] = lines[y].padded(to: tile.x) + restyle(tile, tile.lines[y - tile.y])
      }
    }
    return lines
  }

  /// The buttons, fields and toggles that can be seen, in reading order.
  package var controls: [VisibleControl] {
    tiles.flatMap { tile in
      tile.row.node.controls().compactMap { path, node in
        for y in visibleLines(of: tile) {
          let line: TextLine = tile.lines[y - tile.y]
          guard let start = line.firstIndex(where: { $0.control == path }) else { continue }
          let x: Int = tile.x + TextLine(line[..<start]).width
          return VisibleControl(row: tile.row, path: path, node: node, x: x, y: y)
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
  package let x: Int
  package let y: Int
}
