import ChairliftLists

extension TextList {
  /// Taps a button, flips a toggle, focuses a field, or goes on to the next value.
  package func activate(_ path: ControlPath, in row: LiveRow) {
    guard let node = row.node.control(at: path), !node.style.isDisabled, let control = node.control
    else { return }
    switch control.kind {
    case .button: driver.tap(path, in: row)
    case .textField, .textEditor: focus((row, path))
    case .toggle: enter(.isOn(!control.isOn), at: path, in: row)
    case .picker: enter(control.value(stepping: 1) ?? control.value(ofOption: 0), at: path, in: row)
    case .stepper: enter(control.value(stepping: 1), at: path, in: row)
    case .slider: break
    }
  }
}
