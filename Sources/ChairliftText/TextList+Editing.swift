import ChairliftDiff
import ChairliftLists

extension TextList {
  /// One thing that a key does in a text field.
  package enum Edit {
    case insert(String)
    case deleteBackward, deleteForward, clear
    case moveCaret(by: Int)
  }

  package func focus(_ field: (row: LiveRow, path: ControlPath)?) {
    driver.setFocusedField(field)
    redraw()
  }

  /// Edits the focused field, if there is one, and brings it into view.
  package func edit(_ edit: Edit, isComposing: Bool = false) {
    driver.flush()
    followFocus()
    guard let (row, path) = driver.focusedField, let field = row.node.control(at: path)?.field
    else { return }
    var before = field.text.dropLast(caretFromEnd)
    var after = field.text.suffix(caretFromEnd)
    switch edit {
    case .insert(let text):
      before += field.isMultiline ? text : String(text.map { $0.isNewline ? " " : $0 })
    case .deleteBackward: before = before.dropLast()
    case .deleteForward: after = after.dropFirst()
    case .clear: (before, after) = ("", "")
    case .moveCaret(let distance):
      after = field.text.suffix(max(0, after.count - max(distance, -before.count)))
      before = field.text.dropLast(after.count)
    }
    caretFromEnd = after.count
    let text = String(before + after)
    if text != field.text || isComposing != self.isComposing {
      driver.enter(.text(text), at: path, in: row, isComposing: isComposing)
    }
    self.isComposing = isComposing
    forgetDrawing(of: row)
    driver.flush()
    reveal(row, control: path)
  }

  /// Taps a button, flips a toggle or focuses a field.
  package func activate(_ path: ControlPath, in row: LiveRow) {
    guard let control = row.node.control(at: path), !control.style.isDisabled else { return }
    switch control.kind {
    case .field: focus((row, path))
    case .toggle(_, let isOn, _):
      driver.enter(.isOn(!isOn), at: path, in: row)
      forgetDrawing(of: row)
      redraw()
    default: driver.tap(path, in: row)
    }
  }

  /// Drops the dragged row, and shows it there.
  package func drop(at path: RowPath) {
    let place = currentPlace
    driver.drop(at: path)
    jump(to: place)
    driver.endDrag()
    driver.flush()
  }
}
