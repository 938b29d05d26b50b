import ChairliftLists

/// How a glyph is painted.
package struct Look: Equatable {
  package var color: Element.Color?
  package var background: Element.Color?
  package var isBold: Bool = false
  package var isDim: Bool = false
  package var isUnderlined: Bool = false
  package var isInverted: Bool = false

  package init() {}

  package static var dim: Look {
    var look = Look()
    look.isDim = true
    return look
  }

  init(_ style: Node.Style) {
    color = style.color
    isBold = style.textStyle == .title || style.textStyle == .headline
    isDim = style.isDisabled || style.color == .secondary
  }
}

/// One character on screen. It is safe to write to a terminal.
package struct Glyph {
  package enum Role: Equatable {
    case content
    /// A space that only fills a gap, and is not part of any text.
    case filler
    case spinner
    /// A click on it moves its control so many steps.
    case step(Int)
    /// A click on it moves its slider this far along.
    case track(Double)
    case deleteControl
  }

  package let character: Character
  package let width: Int
  package var look: Look
  package var role: Role = .content
  /// The control that this is part of.
  package var control: ControlPath?
  package var hasCaret: Bool = false

  static func filler(_ look: Look = Look()) -> Glyph {
    Glyph(character: " ", width: 1, look: look, role: .filler)
  }
}
