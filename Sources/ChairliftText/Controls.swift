import ChairliftLists

/// How each kind of control looks and works as text.
extension Control {
  /// The text that stands for a button or a toggle.
  var label: String? {
    switch kind {
    case .button:
      let icon = face.isBusy ? NodeRenderer.spinner : face.icon?.symbolText
      let words = [icon, face.showsTitle || icon == nil ? title : nil].compactMap { $0 }
      return "[\(words.joined(separator: " "))]"
    case .toggle: return "[\(isOn ? "x" : " ")] \(title)"
    case .textField, .textEditor, .picker, .slider, .stepper: return nil
    }
  }

  /// Whether Left and Right change its value.
  package var takesSteps: Bool { kind == .picker || kind == .slider || kind == .stepper }

  /// What a message calls it.
  package var noun: String {
    switch kind {
    case .button, .toggle, .picker, .slider, .stepper: kind.rawValue
    case .textField, .textEditor: "text field"
    }
  }
}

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
