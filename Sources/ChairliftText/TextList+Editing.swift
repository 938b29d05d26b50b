import ChairliftDiff
import ChairliftLists

extension TextList {
  package func focus(_ field: (row: LiveRow, path: ControlPath)?) {
    driver.setFocusedField(field)
    redraw()
  }

  /// Edits the focused field, if there is one, and brings it into view.
  package func edit(_ edit: FieldEditor.Edit, isComposing: Bool = false) {
    driver.flush()
    followFocus()
    guard let (row, path) = driver.focusedField else { return }
    if editor?.apply(edit, isComposing: isComposing) == true, let text = editor?.text {
      driver.enter(.text(text), at: path, in: row, isComposing: isComposing)
    }
    forgetDrawing(of: row)
    driver.flush()
    reveal(row, control: path)
  }

  /// Drops the dragged row, and shows it there.
  package func drop(at path: RowPath) {
    let place = currentPlace
    driver.drop(at: path)
    laidOut = nil
    jump(to: place)
    driver.endDrag()
    driver.flush()
  }
}
