import ChairliftLists
import ChairliftText

extension Page {
  /// The title and the list.
  var lines: [TextLine] {
    let body = list.frame.lines(restyle: highlight)
    let gap: [TextLine] = Array(repeating: [], count: max(0, list.lines - body.count))
    return ([TitleBar(of: list).line] + body + gap).map { $0.clipped(to: list.columns) }
  }

  /// The last line of the terminal. `exit` says what Escape does.
  func hintLine(exit: String, hasTabs: Bool, notice: String?, columns: Int) -> TextLine {
    var quiet = Look()
    quiet.isDim = notice == nil && offer == nil
    quiet.color = notice == nil ? nil : .danger
    let text = notice ?? hints(exit: exit, hasTabs: hasTabs, columns: columns)
    return TextLine(text, look: quiet).clipped(to: columns)
  }

  /// Inverts the cursor's target. A field shows the caret instead.
  private func highlight(_ tile: Tile, _ line: TextLine) -> TextLine {
    guard let target = cursor.target, target.row === tile.row, list.driver.focusedField == nil
    else { return line }
    return (target.path == nil ? line.padded(to: tile.width) : line).modified {
      $0.look.isInverted = target.path == nil || $0.control == target.path
    }
  }

  /// As many hints as fit, and always the way out.
  private func hints(exit: String, hasTabs: Bool, columns: Int) -> String {
    let row = cursor.target?.row
    let isTyping = list.driver.focusedField != nil
    let returnKey = isTyping ? cursor.control?.field?.traits.returnKey ?? .standard : .standard
    let offers: [(hint: String, applies: Bool)] = [
      (cursor.target == nil || isTyping ? "↑↓ scroll" : isOnValue ? "↑↓ move" : "↑↓←→ move", true),
      ("←→ change", isOnValue), ("Enter \(returnKey.name)", returnKey != .standard),
      (
        "Enter choose",
        isOnPicker
          || !isTyping && !isOnValue && (cursor.target?.path != nil || row?.isSelectable == true)
      ),
      ("^O buttons", list.driver.frame.buttons.contains { !$0.isDisabled }), ("^T tab", hasTabs),
      ("Del delete", !isTyping && row?.marks.hasDeleteControl == true),
      ("i index", !isTyping && !list.driver.indexTitles.isEmpty),
      ("m actions", !isTyping && row?.allActions.isEmpty == false),
      ("Shift+↑↓ reorder", row.map(list.driver.canMove) == true),
      ("^R refresh", list.driver.canRefresh), ("Tab next", cursor.target != nil),
      ("^U clear", isTyping), ("PgUp PgDn page", true),
    ]
    let choices = offer?.hints(in: list).map { TextLine($0) }
    // Each has a separator.
    var hints =
      choices.map { $0.shortened(toFit: columns - 3 * $0.count).map(\.text) }
      ?? offers.filter(\.applies).map(\.hint)
    let exit = "Esc " + (offer == nil ? exit : "cancel")
    var text: String { " " + (hints + [exit]).joined(separator: " · ") }
    while offer == nil, !hints.isEmpty, TextLine(text).width > columns { hints.removeLast() }
    return text
  }
}
