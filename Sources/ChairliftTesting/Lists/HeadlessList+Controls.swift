import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// Taps the button that has this title, in the list or else in the title bar.
  public func tap(_ title: String) throws {
    flush()
    let barCount = barButtons.count { $0.title == title }
    guard barCount > 0 else { return try activate("button", title) }
    let inList = controls(named: title, in: host.frame.tiles.map(\.row))
      .filter { $0.node.controlKind == "button" }
    switch aim {
    case .firstMatch where inList.allSatisfy { $0.node.obstacle != nil }: try tapBarButton(title)
    case .match(let offset) where (0..<barCount).contains(offset - inList.count):
      try aiming(at: .match(offset: offset - inList.count)) { try tapBarButton(title) }
    default: try activate("button", title)
    }
  }

  /// Taps a button in one row.
  ///
  /// - Parameters:
  ///   - title: The button's title, or its accessibility label or identifier.
  ///   - row: A text that the row shows.
  @_disfavoredOverload
  public func tap(_ title: String, inRow row: String) throws {
    try activate("button", title, inRow: row)
  }

  /// Flips the toggle that has this title.
  public func toggle(_ title: String) throws {
    try activate("toggle", title)
  }

  /// Flips a toggle in one row.
  ///
  /// - Parameters:
  ///   - title: The toggle's title, or its accessibility label or identifier.
  ///   - row: A text that the row shows.
  @_disfavoredOverload
  public func toggle(_ title: String, inRow row: String) throws {
    try activate("toggle", title, inRow: row)
  }

  /// Chooses an option of a picker.
  ///
  /// - Parameters:
  ///   - option: The title of the option.
  ///   - title: The picker's title, or its accessibility label or identifier.
  ///   - row: A text that its row shows, or nil to look in every visible row.
  public func pick(_ option: String, from title: String, inRow row: String? = nil) throws {
    try enter("picker", title, inRow: row) { picker in
      guard let index = picker.optionTitles.firstIndex(of: option) else {
        throw failure("The picker \"\(title)\" offers \(picker.optionTitles), not \"\(option)\".")
      }
      return picker.value(ofOption: index)
    }
  }

  /// Moves a slider to a value, or as near as its bounds and steps allow.
  ///
  /// - Parameters:
  ///   - title: The slider's title, or its accessibility label or identifier.
  ///   - value: The value to move to, in the slider's own range.
  ///   - row: A text that its row shows, or nil to look in every visible row.
  public func slide(_ title: String, to value: Double, inRow row: String? = nil) throws {
    try enter("slider", title, inRow: row) { $0.value(nearestTo: value) }
  }

  /// Presses a stepper's plus or minus button. It throws if the stepper can go no further.
  ///
  /// - Parameters:
  ///   - title: The stepper's title, or its accessibility label or identifier.
  ///   - presses: How many times to press plus, or minus if it is negative.
  ///   - row: A text that its row shows, or nil to look in every visible row.
  public func step(_ title: String, by presses: Int = 1, inRow row: String? = nil) throws {
    for _ in 0..<presses.magnitude {
      try enter("stepper", title, inRow: row) { stepper in
        guard let value = stepper.value(stepping: presses.signum()) else {
          throw failure("The stepper \"\(title)\" goes no further than \(stepper.valueText).")
        }
        return value
      }
    }
  }

  /// Gives a text field in one row the focus.
  ///
  /// - Parameters:
  ///   - placeholder: The field's placeholder, or its accessibility label or identifier.
  ///   - row: A text that the row shows.
  @_disfavoredOverload
  public func focus(_ placeholder: String, inRow row: String) throws {
    try activate("text field", placeholder, inRow: row)
  }

  /// Gives the focus to the text field that has this placeholder.
  public func focus(_ placeholder: String) throws {
    try activate("text field", placeholder)
  }

  /// The placeholder of the text field that has the focus.
  public var focusedField: String? { host.focusedControl?.title }

  /// What the text field that has the focus asks of the keyboard.
  public var focusedFieldTraits: FieldTraits? { host.focusedControl?.traits }

  /// Types a text, one character at a time.
  ///
  /// - Parameters:
  ///   - text: The text to type.
  ///   - placeholder: The placeholder of the field to focus first, or nil to type into the one that
  ///     has the focus.
  public func type(_ text: String, into placeholder: String? = nil) throws {
    if let placeholder { try focus(placeholder) }
    for character in text { try edit(.insert(String(character))) }
  }

  /// Types a text into a field in one row, one character at a time.
  ///
  /// - Parameters:
  ///   - text: The text to type.
  ///   - placeholder: The field's placeholder, or its accessibility label or identifier.
  ///   - row: A text that the row shows.
  @_disfavoredOverload
  public func type(_ text: String, into placeholder: String, inRow row: String) throws {
    try focus(placeholder, inRow: row)
    try type(text)
  }

  /// Selects all of a field's text and pastes over it, as one edit.
  ///
  /// - Parameters:
  ///   - placeholder: The field's placeholder, or its accessibility label or identifier.
  ///   - text: The new text. An empty one clears the field.
  ///   - row: A text that its row shows, or nil to look in every visible row.
  public func replaceText(in placeholder: String, with text: String, inRow row: String? = nil)
    throws
  {
    try activate("text field", placeholder, inRow: row)
    try edit(.replaceAll(text))
  }

  /// Types as an input method does before it commits. The next edit, or ``commitComposition()``,
  /// ends the composition.
  public func compose(_ text: String) throws {
    try edit(.insert(text), isComposing: true)
  }

  /// Accepts the text being composed.
  public func commitComposition() throws {
    try edit(.insert(""))
  }

  /// Deletes characters before the caret.
  public func deleteBackward(_ count: Int = 1) throws {
    for _ in 0..<max(0, count) { try edit(.deleteBackward) }
  }

  /// Moves the caret right by a number of characters, or left if it is negative.
  public func moveCaret(by characters: Int) throws {
    try edit(.moveCaret(by: characters))
  }

  /// Presses Return in the field that has the focus.
  public func submit() throws {
    try inFocusedField { driver.submit($1, in: $0) }
  }

  /// Puts the keyboard away.
  public func endEditing() {
    act { host.focus(nil) }
  }

  private func activate(_ kind: String, _ name: String, inRow row: String? = nil) throws {
    try act {
      let control = try control(kind, name, inRow: row)
      host.activate(control.path, in: control.row)
    }
  }

  private func enter(
    _ kind: String, _ name: String, inRow row: String?, value: (Control) throws -> ControlValue?
  ) throws {
    try act {
      let found = try control(kind, name, inRow: row)
      host.enter(try found.node.control.flatMap(value), at: found.path, in: found.row)
    }
  }

  private func edit(_ edit: FieldEditor.Edit, isComposing: Bool = false) throws {
    try inFocusedField { _, _ in host.edit(edit, isComposing: isComposing) }
  }

  private func inFocusedField(_ action: (LiveRow, ControlPath) -> Void) throws {
    try act {
      guard let field = driver.focusedField else {
        throw failure("No text field has the focus.")
      }
      action(field.row, field.path)
    }
  }
}
