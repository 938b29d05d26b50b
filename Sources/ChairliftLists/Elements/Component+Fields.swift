extension Component {
  /// Runs `action` when the user presses Return in a text field inside this element.
  public func onSubmit(_ action: @escaping () -> Void) -> Element {
    body.copy { $0.node.modifyAll { $0.field?.actions.submit = action } }
  }

  /// Lets your state move the keyboard to and from the text field inside this element.
  ///
  /// A field that is off screen takes the focus when it appears.
  ///
  /// - Parameters:
  ///   - isFocused: The field takes the focus when this turns true, and loses it when this turns
  ///     false.
  ///   - onChange: Runs when the focus moves and `isFocused` no longer agrees. It gets whether the
  ///     field has the focus now.
  public func focused(_ isFocused: Bool, onChange: @escaping (Bool) -> Void = { _ in }) -> Element {
    body.copy {
      $0.node.modifyAll {
        $0.field?.wantsFocus = isFocused
        $0.field?.actions.focus = onChange
      }
    }
  }

  /// Says what the text fields inside are for, which picks their keyboard. A field that already has
  /// a kind keeps it.
  public func fieldKind(_ kind: FieldTraits.Kind) -> Element {
    changingFields { field in
      field.traits.statedKind = field.traits.statedKind ?? kind
      if field.traits.kind == .password, field.kind == .textField { field.isSecure = true }
    }
  }

  /// Sets automatic capitalization for the text fields inside. A field that already has a setting
  /// keeps it.
  public func capitalization(_ capitalization: FieldTraits.Capitalization) -> Element {
    changingFields {
      $0.traits.statedCapitalization = $0.traits.statedCapitalization ?? capitalization
    }
  }

  /// Turns autocorrection on or off for the text fields inside. A field that already has a setting
  /// keeps it.
  public func autocorrection(_ isOn: Bool) -> Element {
    changingFields { $0.traits.statedCorrection = $0.traits.statedCorrection ?? isOn }
  }

  /// Sets the Return key of each one-line field inside that has none of its own.
  public func returnKey(_ key: FieldTraits.ReturnKey) -> Element {
    changingFields {
      if $0.kind == .textField { $0.traits.statedReturnKey = $0.traits.statedReturnKey ?? key }
    }
  }

  private func changingFields(_ change: (inout Control) -> Void) -> Element {
    body.copy {
      $0.node.modifyAll { node in
        guard var field = node.field else { return }
        change(&field)
        node.field = field
      }
    }
  }
}
