import ChairliftLists

/// What lies behind a band: its section's colour, or a part of an inset group's frame.
///
/// It is drawn only when a frame's lines are asked for, which many layouts never are.
struct Backdrop {
  enum Shape {
    case plain, top, sides, bottom
  }

  /// The screen lines that it covers.
  var lines: Range<Int>
  let columns: Int
  let color: Element.Color?
  let shape: Shape

  func line(at y: Int) -> TextLine {
    var fill = Look()
    fill.background = color
    func edge(_ start: String, _ middle: TextLine, _ end: String) -> TextLine {
      TextLine(start, look: .dim) + middle + TextLine(end, look: .dim)
    }
    return switch shape {
    case .plain: TextLine().padded(to: columns, look: fill)
    case .top where y == lines.lowerBound:
      edge("╭", NodeRenderer.rule("─", count: columns - 2), "╮")
    case .bottom where y == lines.upperBound - 1:
      edge("╰", NodeRenderer.rule("─", count: columns - 2), "╯")
    case .top, .sides, .bottom: edge("│", TextLine().padded(to: columns - 2, look: fill), "│")
    }
  }
}

extension Bands {
  /// For a band that is on these screen lines, the first `gap` of which are blank.
  func backdrop(of address: Address, on lines: Range<Int>, gap: Int) -> Backdrop? {
    let color = sections[address.section].style.background
    func backdrop(_ shape: Backdrop.Shape, on lines: Range<Int>) -> Backdrop {
      Backdrop(lines: lines, columns: columns, color: color, shape: shape)
    }
    guard border(of: address.section) > 0 else {
      return color == nil ? nil : backdrop(.plain, on: lines)
    }
    return switch address.item {
    case Address.header: nil
    case Address.footer: backdrop(.bottom, on: lines.lowerBound..<lines.lowerBound + gap)
    case 0: backdrop(.top, on: lines)
    default: backdrop(.sides, on: lines)
    }
  }
}
