/// What every control is made of.
///
/// A new one is declared here, named in `LiveElement.Kind`, and drawn in each host's file of controls.
package struct Control: Equatable {
  package enum Kind: String {
    case button, toggle, textField, textEditor, picker, slider, stepper
  }

  /// How a control is laid out.
  enum Shape {
    /// As wide as its title.
    case button
    /// It takes the spare width.
    case field
    /// Its title takes the spare width, and it stands after that at its natural size.
    case titled
    /// Like `titled`, with its value before it as a text.
    case counter
    /// Like `titled`, but it is sized as a button is.
    case menu
    /// It takes the width that its title leaves.
    case track
  }

  /// All of the app's closures. They count as no difference, since hosts never keep them.
  struct Actions: Equatable {
    var tap: (() -> Void)?
    var work: (@MainActor () async -> Void)?
    var change: ((ControlValue) -> Void)?
    var submit: (() -> Void)?
    var focus: ((Bool) -> Void)?

    static func == (left: Actions, right: Actions) -> Bool { true }
  }

  /// What a button looks like besides its title.
  package struct Face: Equatable {
    package var icon: Element.ImageSource?
    package var showsTitle: Bool = true
    package var isProminent: Bool = false
    /// Whether its async action is running.
    package var isBusy: Bool = false
  }

  package let kind: Kind
  /// For a field, its placeholder.
  package let title: String
  package var value: ControlValue?
  package var isSecure: Bool = false
  package var traits = FieldTraits()
  package var face = Face()
  /// What a picker, a slider or a stepper can be set to.
  var range: ControlRange?
  var wantsFocus: Bool?
  var actions: Actions

  var shape: Shape {
    switch kind {
    case .button: .button
    case .toggle: .titled
    case .textField, .textEditor: .field
    case .picker: .menu
    case .slider: .track
    case .stepper: .counter
    }
  }

  /// What has been typed, or nil if this takes no keyboard.
  package var text: String? { if case .text(let text) = value { text } else { nil } }
  package var isOn: Bool { value == .isOn(true) }
}

/// What the user has entered in a control, or selected in a section.
package enum ControlValue: Equatable {
  case text(String)
  case isOn(Bool)
  case number(Double)
  case count(Int)
  case choice(AnyHashable)

  func isSameKind(as other: ControlValue) -> Bool {
    switch self {
    case .text: if case .text = other { true } else { false }
    case .isOn: if case .isOn = other { true } else { false }
    case .number: if case .number = other { true } else { false }
    case .count: if case .count = other { true } else { false }
    case .choice: if case .choice = other { true } else { false }
    }
  }
}
