extension LiveElement {
  /// Whether the element takes input, as a button, a toggle and a field do.
  public var isControl: Bool { node.isControl }

  /// What an empty field shows.
  public var placeholder: String { node.field?.title ?? "" }
  /// Whether a field hides its text.
  public var isSecure: Bool { node.field?.isSecure ?? false }
  /// A field's keyboard settings.
  public var fieldTraits: FieldTraits { node.field?.traits ?? FieldTraits() }
  /// Whether a toggle is on.
  public var isOn: Bool { node.control?.isOn ?? false }

  /// Whether a button shows its title, and not only its ``image``.
  public var showsTitle: Bool { node.control?.face.showsTitle ?? true }
  /// Whether a button is filled with its colour.
  public var isProminent: Bool { node.control?.face.isProminent ?? false }
  /// Whether a button's action is running. Show a spinner.
  public var isBusy: Bool { node.control?.face.isBusy ?? false }

  /// The titles of a picker's options.
  public var options: [String] { node.control?.optionTitles ?? [] }
  /// The offset of the option that a picker shows.
  public var chosenOption: Int? { node.control?.chosenOption }
  /// The value of a picker, a slider or a stepper in words.
  public var valueText: String { node.control?.valueText ?? "" }

  /// How far along a slider or a progress bar is, from 0 to 1.
  public var fraction: Double {
    if case .progress(let fraction) = node.kind { fraction } else { node.control?.fraction ?? 0 }
  }

  /// Whether ``step(by:)`` would change the value.
  public func canStep(by steps: Int) -> Bool { node.control?.value(stepping: steps) != nil }
}

extension LiveElement.Kind {
  /// A button.
  public static let button = Self(.button)
  /// A switch with a title.
  public static let toggle = Self(.toggle)
  /// A field for one line.
  public static let textField = Self(.textField)
  /// A field for several lines.
  public static let textEditor = Self(.textEditor)
  /// A menu of options with a title.
  public static let picker = Self(.picker)
  /// A slider with a title.
  public static let slider = Self(.slider)
  /// Two buttons that lower and raise a number, with a title.
  public static let stepper = Self(.stepper)

  /// For a host in this package to switch over exhaustively.
  package var control: Control.Kind? { Control.Kind(rawValue: description) }

  init(_ control: Control.Kind) {
    self.init(description: control.rawValue)
  }
}
