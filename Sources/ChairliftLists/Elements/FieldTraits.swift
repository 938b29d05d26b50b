/// The keyboard settings of a text field, as a host reads them.
public struct FieldTraits: Hashable, Sendable {
  /// What a field is for. It picks the keyboard, and what the system offers to fill in.
  public struct Kind: Hashable, Sendable {
    package enum Name {
      case text, email, number, url, password, oneTimeCode
    }

    package let name: Name

    /// Ordinary text.
    public static let text = Kind(name: .text)
    /// An email address.
    public static let email = Kind(name: .email)
    /// Digits, with a decimal separator.
    public static let number = Kind(name: .number)
    /// A web address.
    public static let url = Kind(name: .url)
    /// A password, which is hidden as it is typed.
    public static let password = Kind(name: .password)
    /// A code that has come by text message or email.
    public static let oneTimeCode = Kind(name: .oneTimeCode)
  }

  /// Which letters the keyboard makes capitals.
  @frozen
  public enum Capitalization: Sendable {
    /// No letter is made a capital.
    case never
    /// The first letter of each word is a capital.
    case words
    /// The first letter of each sentence is a capital.
    case sentences
    /// Every letter is a capital.
    case characters
  }

  /// What the Return key says, and what it does after `onSubmit`.
  public struct ReturnKey: Hashable, Sendable {
    package enum Name {
      case standard, next, done, go, search, send
    }

    package let name: Name

    /// The ordinary Return key.
    public static let standard = ReturnKey(name: .standard)
    /// A "Next" key, which moves the keyboard to the next field, or dismisses it after the last.
    public static let next = ReturnKey(name: .next)
    /// A "Done" key, which dismisses the keyboard.
    public static let done = ReturnKey(name: .done)
    /// A "Go" key.
    public static let go = ReturnKey(name: .go)
    /// A "Search" key.
    public static let search = ReturnKey(name: .search)
    /// A "Send" key.
    public static let send = ReturnKey(name: .send)
  }

  var statedKind: Kind?
  var statedCapitalization: Capitalization?
  var statedCorrection: Bool?
  var statedReturnKey: ReturnKey?

  /// Creates the default traits, which are those of ordinary text.
  package init() {}

  /// What the field is for.
  public var kind: Kind { statedKind ?? .text }
  /// Which letters become capitals. By default, sentences of ordinary text get them, and other
  /// kinds of field do not.
  public var capitalization: Capitalization {
    statedCapitalization ?? (kind == .text ? .sentences : .never)
  }
  /// Whether autocorrection is on. By default, it is on only for ordinary text.
  public var autocorrects: Bool { statedCorrection ?? (kind == .text) }
  /// What the Return key says and does.
  public var returnKey: ReturnKey { statedReturnKey ?? .standard }
}
