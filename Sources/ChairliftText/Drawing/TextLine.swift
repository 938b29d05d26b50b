import ChairliftLists

/// The glyphs of one line.
package typealias TextLine = [Glyph]

extension TextLine {
  /// One line of text, with every control character spelled out, newlines too.
  package init(_ text: some StringProtocol, look: Look = Look()) {
    self = []
    for character in text { append(character, look: look) }
  }

  package var width: Int { reduce(0) { $0 + $1.width } }

  /// The text, without the filler at its end.
  package var text: String {
    let end = lastIndex { $0.role != .filler }.map { $0 + 1 } ?? 0
    return String(self[..<end].map(\.character))
  }

  mutating func append(_ character: Character, look: Look) {
    // Most are plain, and need no look at their properties.
    if let code = character.asciiValue, code >= 0x20, code < 0x7F {
      return append(Glyph(character: character, width: 1, look: look))
    }
    guard let spelling = character.safeSpelling else {
      return append(Glyph(character: character, width: character.columns, look: look))
    }
    self += spelling.map { Glyph(character: $0, width: $0.columns, look: look) }
  }

  /// As many glyphs as fit in `limit` columns.
  package func clipped(to limit: Int) -> TextLine {
    var used = 0
    return TextLine(
      prefix {
        used += $0.width
        return used <= limit
      })
  }

  package func padded(to limit: Int, look: Look = Look()) -> TextLine {
    self + TextLine(repeating: .filler(look), count: Swift.max(0, limit - width))
  }

  func indented(by columns: Int) -> TextLine {
    columns > 0 ? TextLine().padded(to: columns) + self : self
  }

  func aligned(_ alignment: ChairliftLists.Element.Alignment?, in limit: Int) -> TextLine {
    switch alignment?.kind {
    case .leading, nil: self
    case .center: indented(by: (limit - width) / 2)
    case .trailing: indented(by: limit - width)
    }
  }

  /// Shows `backdrop`, whose glyphs are one column each, wherever this has only filler.
  func laid(over backdrop: TextLine) -> TextLine {
    var column = 0
    let line = modified { glyph in
      let (under, width) = (backdrop.dropFirst(column).first, glyph.width)
      column += width
      guard let under else { return }
      if glyph.role == .filler, under.role != .filler { glyph = under }
      glyph.look.background = glyph.look.background ?? under.look.background
    }
    return line + backdrop.dropFirst(column)
  }

  package func modified(_ modify: (inout Glyph) -> Void) -> TextLine {
    var line = self
    for index in indices { modify(&line[index]) }
    return line
  }
}
