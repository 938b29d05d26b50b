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

  /// Where each control is in all the lines. Most drawings are never asked.
  private(set) lazy var controls: [VisibleControl] = controls(in: lines, lines.indices)

  init(_ row: LiveRow, width: Int, lines: [TextLine]) {
    (self.row, node, self.width, self.lines) = (row, row.node, width, lines)
  }

  /// The controls that have a glyph in some lines, placed from the drawing's corner.
  func controls(in lines: [TextLine], _ range: Range<Int>) -> [VisibleControl] {
    node.controls(includingFallbacks: true).compactMap { path, node in
      for y in range {
        guard let start = lines[y].firstIndex(where: { $0.control == path }) else { continue }
        return VisibleControl(row: row, path: path, node: node, line: lines[y], start: start, y: y)
      }
      return nil
    }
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
  package internal(set) var sidewaysOffset: Int?

  package var row: LiveRow { drawing.row }
  package var node: Node { drawing.node }

  var entry: Viewport.Entry {
    var entry = Viewport.Entry(slot, offset: Double(y))
    entry.sidewaysOffset = sidewaysOffset.map(Double.init)
    return entry
  }

  package var visibleLines: Range<Int> { (y..<y + lines.count).clamped(to: clip) }

  package var showsSpinner: Bool {
    node.hasSpinner && visibleLines.contains { lines[$0 - y].contains { $0.role == .spinner } }
  }

  var controls: [VisibleControl] {
    let seen = visibleLines
    let isWhole = width == drawing.width && seen.count == drawing.lines.count
    var controls =
      isWhole
      ? drawing.controls : drawing.controls(in: lines, seen.lowerBound - y..<seen.upperBound - y)
    for index in controls.indices {
      controls[index].left = x
      controls[index].y += y
    }
    return controls
  }
}

/// A control that has at least one glyph on screen, and where.
package struct VisibleControl {
  package let row: LiveRow
  package let path: ControlPath
  package let node: Node
  /// The first visible line of its row that it is in, and its first glyph there.
  fileprivate let line: TextLine
  fileprivate let start: Int
  /// The column at which that line starts.
  fileprivate var left: Int = 0
  package fileprivate(set) var y: Int

  package var x: Int { left + TextLine(line[..<start]).width }
  /// Its first visible line, as drawn.
  package var text: String { line.filter { $0.control == path }.text }
}
