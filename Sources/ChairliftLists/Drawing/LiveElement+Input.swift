/// Each report reaches the row's newest closure, and does nothing if the control has gone.
extension LiveElement {
  /// Whether this is a field that should have the keyboard now.
  ///
  /// A host follows this after each update, and whenever it first draws a row.
  public var hasFocus: Bool {
    guard node.field != nil, let field = driver?.focusedField else { return false }
    return field.row === row && field.path == path
  }

  /// Reports that the user tapped this button.
  public func tap() { driver?.tap(path, in: row) }

  /// Reports that the user set this toggle.
  public func enter(isOn: Bool) { driver?.enter(.isOn(isOn), at: path, in: row) }

  /// Reports that the user chose the option at an offset in this picker's ``options``.
  public func enter(option: Int) {
    node.control?.value(ofOption: option).map { driver?.enter($0, at: path, in: row) }
  }

  /// Reports that the user moved this slider. A patch follows that puts it on its nearest step.
  ///
  /// - Parameter fraction: How far along the thumb is, from 0 to 1.
  public func enter(fraction: Double) {
    node.control?.value(atFraction: fraction).map { driver?.enter($0, at: path, in: row) }
  }

  /// Reports that the user moved this stepper, slider or picker some steps on, or back if negative.
  public func step(by steps: Int) { driver?.step(by: steps, at: path, in: row) }

  /// Reports that the user edited this field.
  ///
  /// - Parameters:
  ///   - text: The whole text that the field now shows.
  ///   - isComposing: Whether an input method is still composing, as it is while UIKit has marked
  ///     text.
  public func enter(text: String, isComposing: Bool = false) {
    driver?.enter(.text(text), at: path, in: row, isComposing: isComposing)
  }

  /// Reports that the user pressed Return in this field.
  public func submit() { driver?.submit(path, in: row) }

  /// Reports that this field got the keyboard.
  public func didBeginEditing() {
    if row.hasEnabledField(at: path) { driver?.setFocusedField((row, path)) }
  }

  /// Reports that this field lost the keyboard. During an update it counts for nothing, as the view
  /// may only have been replaced.
  public func didEndEditing() {
    if hasFocus, driver?.isUpdating == false { driver?.setFocusedField(nil) }
  }

  /// Returns where the caret belongs in ``text``, when that replaces what the field's view shows.
  ///
  /// - Parameters:
  ///   - head: The view's text before its caret.
  ///   - tail: The view's text after its caret.
  public func caret(after head: Substring, before tail: Substring) -> String.Index {
    Caret.index(in: text, after: head, before: tail, row.rewrite(at: path))
  }

  package var row: LiveRow { controls.row }
  package var driver: ListDriver? { controls.driver }
}
