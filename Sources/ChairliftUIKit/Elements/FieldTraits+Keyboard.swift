#if os(iOS) || os(Linux)
import ChairliftLists

@MainActor
extension FieldTraits {
  /// In the order of `keyboardType`, `textContentType`, `autocapitalizationType` and `autocorrectionType`.
  var keyboard:
    (UIKeyboardType, UITextContentType?, UITextAutocapitalizationType, UITextAutocorrectionType)
  {
    let capitals: UITextAutocapitalizationType =
      switch capitalization {
      case .never: .none
      case .words: .words
      case .sentences: .sentences
      case .characters: .allCharacters
      }
    let (keys, content): (UIKeyboardType, UITextContentType?) =
      switch kind.name {
      case .text: (.default, nil)
      case .email: (.emailAddress, .emailAddress)
      case .number: (.decimalPad, nil)
      case .url: (.URL, .URL)
      case .password: (.default, .password)
      case .oneTimeCode: (.numberPad, .oneTimeCode)
      }
    return (keys, content, capitals, autocorrects ? .default : .no)
  }

  var returnKeyType: UIReturnKeyType {
    switch returnKey.name {
    case .standard: .default
    case .next: .next
    case .done: .done
    case .go: .go
    case .search: .search
    case .send: .send
    }
  }
}
#endif
