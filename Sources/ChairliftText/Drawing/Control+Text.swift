import ChairliftLists

/// How each kind of control looks as text.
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
