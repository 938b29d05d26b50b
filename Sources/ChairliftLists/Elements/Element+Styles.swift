extension Element {
  /// The role of a piece of text. Each host picks the font, and scales it as the user asks.
  public struct TextStyle: Hashable, Sendable {
    package enum Kind: CaseIterable {
      case title, headline, body, caption, monospaced
    }

    package let kind: Kind

    /// The style of a screen's or a card's title.
    public static let title = TextStyle(kind: .title)
    /// The style of the most important line of a row.
    public static let headline = TextStyle(kind: .headline)
    /// The style of ordinary text.
    public static let body = TextStyle(kind: .body)
    /// The style of small print.
    public static let caption = TextStyle(kind: .caption)
    /// The style of code, and of figures that must line up.
    public static let monospaced = TextStyle(kind: .monospaced)
  }

  /// Where content sits in the width that it is given.
  public struct Alignment: Hashable, Sendable {
    package enum Kind {
      case leading, center, trailing
    }

    package let kind: Kind

    /// Aligns content with the leading edge.
    public static let leading = Alignment(kind: .leading)
    /// Centres content.
    public static let center = Alignment(kind: .center)
    /// Aligns content with the trailing edge.
    public static let trailing = Alignment(kind: .trailing)
  }
}
