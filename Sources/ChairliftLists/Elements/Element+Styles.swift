extension Element {
  /// The role of a piece of text. Each host picks the font, and scales it as the user asks.
  public struct TextStyle: Hashable, Sendable {
    package enum Kind: CaseIterable {
      case title, headline, body, caption, monospaced
    }

    package let kind: Kind

    /// A screen's or a card's title.
    public static let title = TextStyle(kind: .title)
    /// The most important line of a row.
    public static let headline = TextStyle(kind: .headline)
    /// Ordinary text.
    public static let body = TextStyle(kind: .body)
    /// Small print.
    public static let caption = TextStyle(kind: .caption)
    /// Code and figures that must line up.
    public static let monospaced = TextStyle(kind: .monospaced)
  }

  /// A colour by its meaning. Each host picks the shade, for light and dark appearances.
  public struct Color: Hashable, Sendable {
    package enum Kind: CaseIterable {
      case primary, secondary, accent, success, warning, danger
    }

    package let kind: Kind

    /// Ordinary text.
    public static let primary = Color(kind: .primary)
    /// Supporting text, or a quiet background.
    public static let secondary = Color(kind: .secondary)
    /// The app's tint.
    public static let accent = Color(kind: .accent)
    /// Something went well.
    public static let success = Color(kind: .success)
    /// Something needs attention.
    public static let warning = Color(kind: .warning)
    /// An error, or something destructive.
    public static let danger = Color(kind: .danger)
  }

  /// Where content sits in the width that it is given.
  public struct Alignment: Hashable, Sendable {
    package enum Kind {
      case leading, center, trailing
    }

    package let kind: Kind

    /// At the start.
    public static let leading = Alignment(kind: .leading)
    /// In the middle.
    public static let center = Alignment(kind: .center)
    /// At the end.
    public static let trailing = Alignment(kind: .trailing)
  }

  /// Where an image comes from.
  public struct ImageSource: Equatable, Sendable {
    package enum Kind: Equatable {
      case symbol(String)
      case asset(String)
      case data([UInt8])
    }

    package let kind: Kind

    /// A symbol of the host's system, such as an SF Symbol.
    public static func symbol(_ name: String) -> ImageSource { ImageSource(kind: .symbol(name)) }
    /// An image bundled with the app.
    public static func asset(_ name: String) -> ImageSource { ImageSource(kind: .asset(name)) }
    /// The bytes of an image file. An array is kept as it is; anything else is copied.
    public static func data(_ bytes: some Sequence<UInt8>) -> ImageSource {
      ImageSource(kind: .data(Array(bytes)))
    }

    /// The name, if this is a symbol.
    public var symbolName: String? { if case .symbol(let name) = kind { name } else { nil } }
    /// The name, if this is an asset.
    public var assetName: String? { if case .asset(let name) = kind { name } else { nil } }
    /// The bytes, if this is data.
    public var bytes: [UInt8]? { if case .data(let bytes) = kind { bytes } else { nil } }
  }
}
