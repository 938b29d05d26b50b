@MainActor
extension Element {
  /// A button that shows `title`, and runs `action` when it is tapped.
  public static func button(_ title: String, action: @escaping () -> Void) -> Element {
    Element(.control(Control(kind: .button, title: title, actions: .init(tap: action))))
  }

  /// A button with an icon.
  ///
  /// - Parameters:
  ///   - title: The button's title. Even when it is hidden, it is read aloud and tests find the
  ///     button by it.
  ///   - icon: An image to show in the button.
  ///   - showsTitle: Pass false to show only the icon.
  ///   - action: Runs when the button is tapped.
  @_disfavoredOverload
  public static func button(
    _ title: String, icon: ImageSource, showsTitle: Bool = true, action: @escaping () -> Void
  ) -> Element {
    button(title, icon: icon, showsTitle: showsTitle, actions: .init(tap: action))
  }

  /// A button that shows a spinner, and takes no other tap, until `action` returns.
  ///
  /// The action goes on if its row scrolls away or is removed. It is cancelled when the list leaves
  /// its window or is freed, so work that must outlast the screen belongs in a store.
  ///
  /// - Parameters:
  ///   - title: The button's title.
  ///   - icon: An image to show in the button.
  ///   - showsTitle: Pass false to show only the icon.
  ///   - action: Runs when the button is tapped.
  @_disfavoredOverload
  public static func button(
    _ title: String, icon: ImageSource? = nil, showsTitle: Bool = true,
    action: @escaping @MainActor () async -> Void
  ) -> Element {
    button(title, icon: icon, showsTitle: showsTitle, actions: .init(work: action))
  }

  /// A field for one line of text.
  ///
  /// What the user types stays on screen until the work that `onChange` started has ended, however
  /// long that takes. Then the field shows `text`. So fast typing loses nothing, and a rejected
  /// edit is undone.
  ///
  /// - Parameters:
  ///   - placeholder: What the field shows while it is empty.
  ///   - text: The text that your state has now.
  ///   - isSecure: Whether the text is hidden, as a password's is.
  ///   - onChange: Gets the whole new text after each edit.
  public static func textField(
    _ placeholder: String, text: String, isSecure: Bool = false,
    onChange: @escaping (String) -> Void
  ) -> Element {
    field(.textField, placeholder, text: text, isSecure: isSecure, onChange: onChange)
  }

  /// A field for several lines of text, which grows with them.
  ///
  /// - Parameters:
  ///   - placeholder: What the field shows while it is empty.
  ///   - text: The text that your state has now.
  ///   - onChange: Gets the whole new text after each edit.
  public static func textEditor(
    _ placeholder: String, text: String, onChange: @escaping (String) -> Void
  ) -> Element {
    field(.textEditor, placeholder, text: text, isSecure: false, onChange: onChange)
  }

  /// A switch with a title. If the state rejects a change, it switches back.
  ///
  /// - Parameters:
  ///   - title: The text beside the switch.
  ///   - isOn: The value that your state has now.
  ///   - onChange: Gets the value that the user chose.
  public static func toggle(
    _ title: String, isOn: Bool, onChange: @escaping (Bool) -> Void
  ) -> Element {
    control(.toggle, title, value: .isOn(isOn)) { if case .isOn(let isOn) = $0 { onChange(isOn) } }
  }

  /// A menu of options, with a title. If the state rejects a choice, the earlier one comes back.
  ///
  /// - Parameters:
  ///   - title: The text beside the menu.
  ///   - selection: The option that your state has now. If it is not among `options`, it is shown
  ///     after them.
  ///   - options: The values to choose from, in order.
  ///   - label: Returns the text for an option.
  ///   - onChange: Gets the option that the user chose.
  public static func picker<Value: Hashable>(
    _ title: String, selection: Value, options: [Value],
    label: (Value) -> String = { String(describing: $0) }, onChange: @escaping (Value) -> Void
  ) -> Element {
    var seen: Set<Value> = []
    let shown = (options + [selection]).filter { seen.insert($0).inserted }
      .map { ControlRange.Option(id: AnyHashable($0), title: label($0)) }
    return control(.picker, title, value: .choice(selection), range: .options(shown)) { value in
      options.first { .choice($0) == value }.map(onChange)
    }
  }

  /// A slider with a title. If the state rejects a change, it slides back.
  ///
  /// - Parameters:
  ///   - title: The text beside the slider, which may be empty.
  ///   - value: The value that your state has now.
  ///   - bounds: The values at the slider's two ends.
  ///   - step: If given, the slider reports only the lower bound plus a whole number of steps.
  ///   - onChange: Gets each value that the user slides to.
  public static func slider(
    _ title: String, value: Double, in bounds: ClosedRange<Double> = 0...1, step: Double? = nil,
    onChange: @escaping (Double) -> Void
  ) -> Element {
    let scale = SliderScale(bounds, step: step)
    return control(.slider, title, value: .number(scale.clamped(value)), range: .scale(scale)) {
      if case .number(let number) = $0 { onChange(number) }
    }
  }

  /// A number with a title, and buttons that lower and raise it. If the state rejects a step, the
  /// number goes back.
  ///
  /// - Parameters:
  ///   - title: The text beside the number.
  ///   - value: The number that your state has now.
  ///   - bounds: The lowest and highest numbers that the user can step to.
  ///   - step: How much one tap adds or takes away.
  ///   - onChange: Gets the new number.
  public static func stepper(
    _ title: String, value: Int, in bounds: ClosedRange<Int> = 0...Int.max, step: Int = 1,
    onChange: @escaping (Int) -> Void
  ) -> Element {
    control(.stepper, title, value: .count(value), range: .counts(bounds, step: max(1, step))) {
      if case .count(let count) = $0 { onChange(count) }
    }
  }

  private static func button(
    _ title: String, icon: ImageSource?, showsTitle: Bool, actions: Control.Actions
  ) -> Element {
    let face = Control.Face(icon: icon, showsTitle: showsTitle || icon == nil)
    return Element(.control(Control(kind: .button, title: title, face: face, actions: actions)))
  }

  private static func field(
    _ kind: Control.Kind, _ placeholder: String, text: String, isSecure: Bool,
    onChange: @escaping (String) -> Void
  ) -> Element {
    control(kind, placeholder, value: .text(text), isSecure: isSecure) {
      if case .text(let text) = $0 { onChange(text) }
    }
  }

  private static func control(
    _ kind: Control.Kind, _ title: String, value: ControlValue, isSecure: Bool = false,
    range: ControlRange? = nil, change: @escaping (ControlValue) -> Void
  ) -> Element {
    let control = Control(
      kind: kind, title: title, value: value, isSecure: isSecure, range: range,
      actions: Control.Actions(change: change))
    return Element(.control(control))
  }
}
