extension Character {
  var isLineBreak: Bool { self == "\n" || self == "\r\n" }
}

/// Breaks text at newlines, and at spaces where a line is wider than `width`.
///
/// Past `lineLimit` it ends in an ellipsis, and the rest is never read.
func wrap(_ text: String, to width: Int, lineLimit: Int?, look: Look) -> [TextLine] {
  let limit: Int = lineLimit ?? .max
  var lines: [TextLine] = []
  var line: TextLine = []
  var used: Int = 0
  for character in text {
    if lines.count >= limit { break }
    if character.isLineBreak || character == " " && used >= width {
      lines.append(line)
      (line, used) = ([], 0)
      continue
    }
    let start: Int = line.count
    line.append(character, look: look)
    used += line[start...].reduce(0) { $0 + $1.width }
    while used > width {
      let fitting: TextLine = line.clipped(to: width)
      // The last line is cut mid-word, since that shows more.
      let space: Int? = lines.count + 1 < limit ? fitting.lastIndex { $0.character == " " } : nil
      let cut: (end: Int, resume: Int) =
        space.flatMap { $0 > 0 ? ($0, $0 + 1) : nil } ?? (fitting.count, max(1, fitting.count))
      lines.append(TextLine(line[..<cut.end]))
      line.removeFirst(cut.resume)
      used = line.width
    }
  }
  guard lines.count >= limit else { return lines + [line] }
  let last: TextLine = lines[limit - 1].clipped(to: width - 1) + TextLine("…", look: look)
  return lines.prefix(limit - 1) + [last.clipped(to: width)]
}
