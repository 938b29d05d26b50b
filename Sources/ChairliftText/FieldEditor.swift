import ChairliftLists

/// The text, the caret and the composition of the field that has the keyboard.
@MainActor
package struct FieldEditor {
  /// One thing that a key does in a text field.
  package enum Edit {
    case insert(String)
    case replaceAll(String)
    case deleteBackward, deleteForward
    case moveCaret(by: Int)
  }

  let row: LiveRow
  let path: ControlPath
  private(set) var text: String = ""
  /// How many characters follow the caret.
  private(set) var caretFromEnd: Int = 0
  private var isComposing: Bool = false

  init(row: LiveRow, path: ControlPath) {
    self.row = row
    self.path = path
  }

  /// Takes up the row's text, if the state has rewritten it.
  mutating func followText() {
    guard let new = row.node.control(at: path)?.field?.text, new != text else { return }
    let index = Caret.index(
      in: new, after: text.dropLast(caretFromEnd), before: text.suffix(caretFromEnd),
      row.rewrite(at: path))
    (text, caretFromEnd, isComposing) = (new, new[index...].count, false)
  }

  /// Returns whether there is something to tell the app.
  mutating func apply(_ edit: Edit, isComposing: Bool) -> Bool {
    followText()
    var (before, after) = (text.dropLast(caretFromEnd), text.suffix(caretFromEnd))
    func fitted(_ new: String) -> Substring {
      let isMultiline = row.node.control(at: path)?.field?.kind == .textEditor
      return isMultiline ? new[...] : Substring(new.map { $0.isNewline ? " " : $0 })
    }
    switch edit {
    case .insert(let new): before += fitted(new)
    case .replaceAll(let new): (before, after) = (fitted(new), "")
    case .deleteBackward: before = before.dropLast()
    case .deleteForward: after = after.dropFirst()
    case .moveCaret(let distance):
      let caret =
        text.index(
          before.endIndex, offsetBy: distance,
          limitedBy: distance < 0 ? text.startIndex : text.endIndex)
        ?? (distance < 0 ? text.startIndex : text.endIndex)
      (before, after) = (text[..<caret], text[caret...])
    }
    let new = String(before + after)
    defer { (text, caretFromEnd, self.isComposing) = (new, after.count, isComposing) }
    return new != text || isComposing != self.isComposing
  }
}
