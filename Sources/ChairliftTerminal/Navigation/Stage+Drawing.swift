import ChairliftText

extension Stage {
  /// The whole terminal: the screen, the sheets and the dialog over it, and the hints.
  func lines(notice: String?) -> [TextLine] {
    let panels = panels
    guard let base = panels.first, let top = panels.last else { return [] }
    top.page.cursor.settle()
    var lines = base.page.lines + [tabBar?.line].compactMap { $0 }
    for panel in panels.dropFirst() {
      lines = lines.map(\.receded)
      for (offset, line) in panel.bordered.enumerated() {
        let y = panel.area.y + offset - (panel.isDialog ? 0 : 1)
        guard lines.indices.contains(y) else { continue }
        lines[y] = lines[y].replacing(from: panel.area.x - 1, with: line)
      }
    }
    let hints = top.page.hintLine(
      exit: top.isDialog ? "cancel" : driver.layout.canGoBack ? "back" : "quit",
      hasTabs: tabBar != nil && panels.count == 1, notice: notice, columns: size.columns)
    return (lines + [hints]).prefix(max(0, size.lines)).map { $0.clipped(to: size.columns) }
  }
}

@MainActor
extension Panel {
  fileprivate var bordered: [TextLine] {
    let rule = String(repeating: "─", count: max(0, area.width))
    let side = TextLine("│")
    let body = page.lines.dropFirst(isDialog ? 1 : 0).map {
      side + $0.padded(to: area.width) + side
    }
    return [TextLine("┌\(rule)┐")] + body + [TextLine("└\(rule)┘")]
  }
}

extension TextLine {
  /// As it looks under a sheet.
  fileprivate var receded: TextLine {
    modified { ($0.look, $0.hasCaret) = (.dim, false) }
  }

  /// Whatever of `other` is left of the first column is dropped. A wide glyph that it cuts becomes a space.
  fileprivate func replacing(from column: Int, with other: TextLine) -> TextLine {
    guard column >= 0 else { return replacing(from: 0, with: TextLine(other.dropFirst(-column))) }
    let end = column + other.width
    let under = clipped(to: end)
    let cut = under.width < end ? dropFirst(under.count).prefix(1) : []
    let start = clipped(to: column).padded(to: column) + other
    return start.padded(to: under.width + TextLine(cut).width) + dropFirst(under.count + cut.count)
  }
}
