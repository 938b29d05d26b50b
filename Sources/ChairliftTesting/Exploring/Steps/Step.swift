import ChairliftLists

/// One thing that was done in a run. It is plain data, and holds nothing of the app.
struct Step: Equatable {
  /// What a test must say besides the target's name, for a lookup to find it.
  enum Locator: Equatable {
    case name
    case inRow(String)
    case match(number: Int)
  }

  let target: Target
  var gesture: Gesture
  /// Whether the next step follows in the same turn of the main actor, as in a double tap.
  var isHasty: Bool
  var locator: Locator = .name
  /// Whether it threw, after doing a part or nothing.
  var isCutShort: Bool = false

  init(_ target: Target, _ gesture: Gesture, isHasty: Bool = false) {
    (self.target, self.gesture, self.isHasty) = (target, gesture, isHasty)
  }

  /// Whether two runs did the same here, however they found the target.
  func repeats(_ other: Step) -> Bool {
    (target, gesture, isHasty, isCutShort)
      == (other.target, other.gesture, other.isHasty, other.isCutShort)
  }
}

/// What a step is done to.
struct Target: Equatable {
  enum Kind: Hashable {
    case control(Control.Kind)
    case row, barButton, dialogButton, tab, customStep
    // These have no name of their own.
    case keyboard, scroll, carousel, refresh, resize, back, wait
    /// What a finger is holding.
    case drag, backSwipe
  }

  /// Items and headers are made from data, so many of them do one job under different names.
  enum Place {
    case fixed, item, header
  }

  let kind: Kind
  let name: String
  /// Where its row is.
  var slot: ListSlot?
  var path: ControlPath = []
  var place: Place = .fixed
}

/// What a step does.
enum Gesture: Equatable {
  // To a control, a button, a tab or a row.
  case tap
  case type(String)
  case replace(String)
  case pick(String)
  case slide(to: Double)
  case step(by: Int)
  case chooseFromBarMenu(String)
  // To a row.
  case swipe(RowAction.Edge, choosing: String)
  case chooseFromMenu(String)
  case delete
  case move(section: Int, item: Int)
  case beginDrag
  case drop(section: Int, item: Int)
  case cancelDrag
  // To the field that has the keyboard.
  case compose(String)
  case moveCaret(by: Int)
  case deleteBackward, submit, endEditing
  // To the screen.
  case scroll(by: Int)
  case scrollToTop, scrollToBottom
  case scrollTo(section: Int, item: Int)
  case scrollCarousel(section: Int, by: Int)
  case chooseFromIndex(String)
  case refresh
  case resize(columns: Int, lines: Int)
  case back, beginBack, finishBack, abandonBack
  case backMany(Int)
  // No gesture of a hand.
  case wait(milliseconds: Int)
  case custom

  /// The command that it chooses, by which it can be excluded.
  var command: String? {
    switch self {
    case .swipe(_, let title), .chooseFromMenu(let title), .chooseFromBarMenu(let title): title
    default: nil
    }
  }
}
