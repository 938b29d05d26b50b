import ChairliftLists
import ChairliftText

/// A page's first line: its title, between its buttons.
@MainActor
struct TitleBar {
  private var parts: [(line: TextLine, button: BarButton?)]

  init(of list: TextList) {
    var look = Look()
    (look.isBold, look.isInverted) = (true, true)
    let all = list.driver.frame.buttons
    let faces = all.map { button in
      var own = look
      (own.isBold, own.isDim) = (false, button.isDisabled)
      let face = (button.icon?.symbolText ?? button.title) + (button.menu == nil ? "" : " ▾")
      return TextLine(" [\(face)]", look: own)
    }
    let buttons: [(line: TextLine, button: BarButton?)] = Array(
      zip(faces.shortened(toFit: list.columns * 2 / 3 - 1), all.map(Optional.some)))
    let leading = buttons.filter { $0.button?.edge == .leading }
    let trailing = buttons.filter { $0.button?.edge == .trailing }
    let taken = (leading + trailing).reduce(trailing.isEmpty ? 0 : 1) { $0 + $1.line.width }
    let room = max(list.columns / 3, list.columns - taken)
    let status = list.driver.isRefreshing ? "  Refreshing…" : ""
    let title = TextLine(" \(list.driver.frame.title.prefix(1000))\(status)", look: look)
    parts = leading + [(title.clipped(to: room).padded(to: room, look: look), nil)] + trailing
    parts.append((TextLine(" ", look: look), nil))
  }

  var line: TextLine { parts.flatMap(\.line) }

  func button(at column: Int) -> BarButton? {
    var end = 0
    return parts.first { part in
      end += part.line.width
      return column < end
    }?.button
  }
}
