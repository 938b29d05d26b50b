extension Character {
  /// How many terminal columns the character takes.
  package var columns: Int {
    if isASCII { return 1 }
    if isShownAsEmoji { return 2 }
    return unicodeScalars.reduce(0) { $0 + $1.columns }
  }

  /// Text to show in place of a character that would drive the terminal, or that has no base.
  var safeSpelling: String? {
    guard let scalar = unicodeScalars.first else { return nil }
    switch scalar.value {
    case 0x20...0x7E: return nil
    case 0..<0x20, 0x7F:
      let picture = scalar.value == 0x7F ? 0x2421 : 0x2400 + scalar.value
      return Unicode.Scalar(picture).map(String.init)
    // C1 controls, line and paragraph separators, and the marks that reorder text.
    case 0x80...0x9F, 0x2028...0x202E, 0x2066...0x2069:
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "<U+\(String(repeating: "0", count: 4 - digits.count))\(digits)>"
    default: return scalar.isMark ? "\u{25CC}\(self)" : nil
    }
  }

  private var isShownAsEmoji: Bool {
    guard let base = unicodeScalars.first, base.properties.isEmoji else { return false }
    if base.properties.isEmojiPresentation { return true }
    return unicodeScalars.dropFirst().contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
  }
}

extension Unicode.Scalar {
  /// Unicode's East Asian Wide and Fullwidth blocks, which the standard library does not expose.
  /// They are in order.
  private static let wideRanges: [ClosedRange<UInt32>] = [
    0x1100...0x115F, 0x2329...0x232A, 0x2630...0x2637, 0x268A...0x268F, 0x2E80...0x303E,
    0x3041...0x3247, 0x3250...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3, 0xF900...0xFAFF,
    0xFE10...0xFE19,
    0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x16FE0...0x1B2FF, 0x1D300...0x1D356,
    0x1D360...0x1D376, 0x1F200...0x1F265,
    0x20000...0x3FFFD,
  ]

  fileprivate var isMark: Bool {
    [.nonspacingMark, .enclosingMark, .spacingMark].contains(properties.generalCategory)
  }

  fileprivate var columns: Int {
    switch (properties.generalCategory, value) {
    // The soft hyphen, and the signs that stand before a number, are formats that can be seen.
    case (_, 0xAD), (_, 0x600...0x605), (_, 0x6DD), (_, 0x70F), (_, 0x890...0x891), (_, 0x8E2),
      (_, 0x110BD), (_, 0x110CD):
      1
    case (.nonspacingMark, _), (.enclosingMark, _), (.format, _): 0
    // Hangul vowels and final consonants join the syllable before them.
    case (_, 0x1160...0x11FF), (_, 0xD7B0...0xD7FF): 0
    default: Self.wideRanges.first { value <= $0.upperBound }?.contains(value) == true ? 2 : 1
    }
  }
}
