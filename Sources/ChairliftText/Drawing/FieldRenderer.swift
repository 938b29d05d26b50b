import ChairliftLists

/// Draws a text field as `> text`, keeping its caret in view.
struct FieldRenderer {
  let field: Node.Field
  let look: Look
  let caretFromEnd: Int?

  func lines(width: Int) -> [TextLine] {
    let room = max(1, width - 2)
    let paragraphs = paragraphs
    let lines =
      field.isMultiline && !field.text.isEmpty
      ? paragraphs.flatMap { fold($0, at: room) } : [window(on: paragraphs[0], of: room)]
    return lines.enumerated().map { index, line in
      let ruled = line.padded(to: room, look: look).modified {
        $0.look.isUnderlined = true
      }
      let prompt = index == 0 ? TextLine("> ", look: look) : TextLine().padded(to: 2)
      return (prompt + ruled).clipped(to: width)
    }
  }

  /// Each ends in a space, where the caret can stand.
  private var paragraphs: [TextLine] {
    var look = look
    look.isDim = look.isDim || field.text.isEmpty
    let characters =
      field.text.isEmpty ? Array(field.placeholder) : field.text.map { field.isSecure ? "•" : $0 }
    let caret = caretFromEnd.map { field.text.isEmpty ? 0 : max(0, characters.count - $0) }
    var paragraphs: [TextLine] = []
    var line: TextLine = []
    for index in 0...characters.count {
      let start = line.count
      let isEnd =
        index == characters.count || field.isMultiline && characters[index].isLineBreak
      if isEnd { line.append(.filler(look)) } else { line.append(characters[index], look: look) }
      line[start].hasCaret = index == caret
      guard isEnd else { continue }
      paragraphs.append(line)
      line = []
    }
    return paragraphs
  }

  private func window(on line: TextLine, of room: Int) -> TextLine {
    guard let caret = line.firstIndex(where: \.hasCaret) else { return line.clipped(to: room) }
    let shown = TextLine(line[...caret].reversed()).clipped(to: room).count
    return TextLine(line[(caret + 1 - shown)...]).clipped(to: room)
  }

  private func fold(_ line: TextLine, at room: Int) -> [TextLine] {
    var lines: [TextLine] = [[]]
    var used = 0
    for glyph in line {
      used += glyph.width
      if used > room {
        lines.append([])
        used = glyph.width
      }
      lines[lines.count - 1].append(glyph)
    }
    return lines
  }
}
