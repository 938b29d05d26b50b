extension Character {
  var isLineBreak: Bool { self == "\n" || self == "\r\n" }
}

/// Breaks text at newlines, and where a line is wider than `width` at a space, or else after a
/// hyphen or a slash.
///
/// Past `lineLimit` it ends in an ellipsis, and the rest is never read.
package func wrap(_ text: String, to width: Int, lineLimit: Int?, look: Look) -> [TextLine] {
  // Most texts are short and plain, and need no look at their characters as Unicode.
  if text.utf8.count <= width, text.utf8.allSatisfy({ 0x20...0x7E ~= $0 }) {
    return [text.utf8.map { Glyph(character: Character(Unicode.Scalar($0)), width: 1, look: look) }]
  }
  let limit = lineLimit ?? .max
  var lines: [TextLine] = []
  var line: TextLine = []
  var used = 0
  for character in text {
    if lines.count >= limit { break }
    if character.isLineBreak || character == " " && used >= width {
      lines.append(line)
      (line, used) = ([], 0)
      continue
    }
    let start = line.count
    line.append(character, look: look)
    used += line[start...].reduce(0) { $0 + $1.width }
    while used > width {
      let fitting = line.clipped(to: width)
      // The last line is cut mid-word, since that shows more.
      let breakable = lines.count + 1 < limit ? fitting : []
      let space = breakable.lastIndex { $0.character == " " } ?? 0
      let end =
        breakable.lastIndex { "-/".contains($0.character) }.map { $0 + 1 } ?? fitting.count
      let cut: (end: Int, resume: Int) = space > 0 ? (space, space + 1) : (end, max(1, end))
      lines.append(TextLine(line[..<cut.end]))
      line.removeFirst(cut.resume)
      used = line.width
    }
  }
  guard lines.count >= limit else { return lines + [line] }
  let last = lines[limit - 1].clipped(to: width - 1) + TextLine("…", look: look)
  return lines.prefix(limit - 1) + [last.clipped(to: width)]
}
