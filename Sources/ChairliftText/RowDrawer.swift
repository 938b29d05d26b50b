import ChairliftLists

/// Draws rows as lines and keeps those drawings. It edits the focused field too, whose caret it draws.
@MainActor
final class RowDrawer {
  private let driver: ListDriver
  /// The drawn rows, which this keeps live. A row is drawn again only once it has been outdated.
  private var drawings: [LiveRow: Drawing] = [:]
  private var editor: FieldEditor?

  init(driver: ListDriver) {
    self.driver = driver
  }

  func outdate(_ row: LiveRow) {
    drawings[row]?.isOutdated = true
  }

  func outdateAll() {
    for drawing in drawings.values { drawing.isOutdated = true }
  }

  /// Lets go of the rows that are not on screen.
  func keepOnly(_ tiles: [Tile]) {
    // With equal counts, every drawing is a tile's.
    guard drawings.count != tiles.count else { return }
    drawings = Dictionary(tiles.map { ($0.row, $0.drawing) }) { $1 }
  }

  /// Edits the focused field, and returns its text if there is something to tell the app.
  func apply(_ edit: FieldEditor.Edit, isComposing: Bool) -> String? {
    editor?.apply(edit, isComposing: isComposing) == true ? editor?.text : nil
  }

  /// Moves the caret to the driver's focused field, and returns whether it was elsewhere.
  @discardableResult
  func followFocus() -> Bool {
    let field = driver.focusedField
    guard field?.row !== editor?.row || field?.path != editor?.path else { return false }
    for row in [field?.row, editor?.row] { row.map(outdate) }
    editor = field.map(FieldEditor.init)
    return true
  }

  /// `tileCount` is how many rows are on screen, which bounds how many drawings are kept.
  func draw(_ slot: ListSlot, width: Int, tileCount: Int) -> Drawing {
    let row = driver.row(at: slot)
    if let known = drawings[row], known.width == width, !known.isOutdated { return known }
    if editor?.row === row { editor?.followText() }
    let renderer = NodeRenderer(
      caret: editor.flatMap { $0.row === row ? ($0.path, $0.caretFromEnd) : nil })
    var lines = MarksRenderer(marks: row.marks).lines(width: width) {
      renderer.lines(of: row.node, width: $0)
    }
    // At least one line each, or a screenful could be any number of rows.
    let height = max(1, row.height.map(Points.lines) ?? lines.count)
    lines = Array(lines.prefix(height)) + repeatElement([], count: max(0, height - lines.count))
    // A long scroll passes many rows, which must not all stay live.
    if drawings.count > 4 * tileCount + 1000 {
      outdateAll()
      drawings = [:]
    }
    let drawing = Drawing(row, width: width, lines: lines)
    drawings[row] = drawing
    return drawing
  }
}
