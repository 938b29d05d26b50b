extension Element {
  /// A colour: either a named one, for which each host picks the shade, or one made from RGB
  /// values.
  public struct Color: Hashable, Sendable {
    /// One exact colour in sRGB.
    public struct Shade: Hashable, Sendable {
      /// The components, each from 0 to 255.
      public let red, green, blue, alpha: UInt8

      /// Whether the shade is so bright that text on it should be black, and not white.
      public var isBright: Bool { 3 * Int(red) + 6 * Int(green) + Int(blue) > 1600 }

      package init(rgb: UInt32, opacity: Double) {
        red = UInt8(truncatingIfNeeded: rgb >> 16)
        green = UInt8(truncatingIfNeeded: rgb >> 8)
        blue = UInt8(truncatingIfNeeded: rgb)
        alpha = UInt8((opacity.asFraction * 255).rounded())
      }
    }

    package enum Kind: Hashable {
      case primary, secondary, accent, success, warning, danger
      case own(light: Shade, dark: Shade)
    }

    package let kind: Kind

    package init(kind: Kind) {
      self.kind = kind
    }

    /// Creates a colour from sRGB values.
    ///
    /// - Parameters:
    ///   - rgb: The red, green and blue components, such as `0x1E6FD9`.
    ///   - dark: The components in dark mode, or nil to use `rgb` there too.
    ///   - opacity: From 0, which is clear, to 1.
    public init(rgb: UInt32, dark: UInt32? = nil, opacity: Double = 1) {
      kind = .own(
        light: Shade(rgb: rgb, opacity: opacity), dark: Shade(rgb: dark ?? rgb, opacity: opacity))
    }

    /// The colour of ordinary text.
    public static let primary = Color(kind: .primary)
    /// The colour of supporting text, or of a quiet background.
    public static let secondary = Color(kind: .secondary)
    /// The app's tint colour.
    public static let accent = Color(kind: .accent)
    /// The colour for something that went well.
    public static let success = Color(kind: .success)
    /// The colour for something that needs attention.
    public static let warning = Color(kind: .warning)
    /// The colour for an error, or for something destructive.
    public static let danger = Color(kind: .danger)

    /// Returns the shade for light or dark mode, or nil for a named colour such as ``accent``.
    public func shade(isDark: Bool) -> Shade? {
      if case .own(let light, let dark) = kind { isDark ? dark : light } else { nil }
    }
  }
}
