import ChairliftLists
import ChairliftSupport
import ChairliftText

// How much each kind of step is worth to a chooser.

extension Survey {
  /// How often to use a target, where a button has 1.
  func share(of target: Target) -> Double {
    switch target.kind {
    case .resize: 0.1
    case .scroll: list.host.frame.isAtTop && list.host.frame.isAtBottom ? 0.1 : 1
    case .back, .tab, .customStep: 0.5
    case .wait: run.clock.hasSleepers ? 2 : 0.2
    case .row: target.place == .item ? 3 : 1
    case .drag, .backSwipe: 3
    case .control(.textField), .control(.textEditor): 1.5
    case .control, .barButton, .dialogButton, .keyboard, .refresh, .carousel: 1
    }
  }
}

extension Target {
  /// What to multiply its weight by for one run. A run that leaves some things alone and dwells on
  /// others gets further: a list grows long only while nothing deletes from it.
  func mood(_ random: inout SplitMix) -> Double {
    let neglect =
      switch kind {
      // A form cannot be sent once every field that was right has been spoilt.
      case .control(.textField), .control(.textEditor): 35
      case .scroll, .resize, .back, .tab, .customStep, .wait, .row: 25
      default: 15
      }
    return random.chance(neglect) ? 0.02 : random.chance(15) ? 5 : 1
  }
}

/// The same for offers that do one job, whatever data their names come from.
struct FamilyKey: Hashable {
  private let kind: Target.Kind
  private let place: Target.Place
  private var name: String = ""
  private var path: ControlPath = []
  private var abilities: [Bool] = []

  @MainActor
  init(of offer: Offer) {
    (kind, place) = (offer.target.kind, offer.target.place)
    if place != .fixed {
      path = offer.target.path
    } else if kind != .keyboard {
      name = offer.target.name.withoutDigits
    }
    if case .row(let row) = offer.aim {
      abilities = [row.isSelectable, row.marks.selection != nil, row.marks.hasDeleteControl]
    }
  }
}

extension Gesture {
  var isKey: Bool { if case .type = self { true } else { false } }
  var canBeDoubled: Bool { repeatChance > 0 && !isKey }

  /// How many times in a hundred it is done again straight away.
  var repeatChance: Int {
    switch self {
    // The end of a stepper's range is many presses away.
    case .step: 75
    case .type: 30
    case .tap, .submit, .delete, .back, .swipe, .chooseFromMenu, .chooseFromBarMenu: 8
    default: 0
    }
  }
}

extension String {
  /// "3 selected" and "4 selected" are one screen.
  var withoutDigits: String { filter { $0 < "0" || $0 > "9" } }
}

extension SplitMix {
  /// Nil if no weight is above zero.
  mutating func index(weighted weights: [Double]) -> Int? {
    var rest = weights.reduce(0, +) * Double(below(1 << 30)) / Double(1 << 30)
    return weights.firstIndex { weight in
      rest -= weight
      return rest < 0
    }
  }
}
