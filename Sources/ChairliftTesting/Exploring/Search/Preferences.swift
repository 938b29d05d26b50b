import ChairliftLists
import ChairliftSupport
import ChairliftText

// How much each kind of step is worth to a chooser.

extension Survey {
  /// How often to use a target, where a button has 1.
  func share(of target: Target) -> Double {
    switch target.kind {
    case .resize: 0.1
    case .scroll: list.list.frame.isAtTop && list.list.frame.isAtBottom ? 0.1 : 1
    case .back, .tab, .customStep: 0.5
    case .wait: run.clock.hasSleepers ? 2 : 0.2
    case .row: target.place == .item ? 3 : 1
    case .drag, .backSwipe: 3
    case .control(.textField), .control(.textEditor): 1.5
    case .control, .barButton, .dialogButton, .keyboard, .refresh: 1
    }
  }
}

extension Offer {
  /// In how many runs of a hundred it is nearly left alone.
  var mutingChance: Int {
    switch target.kind {
    case .scroll, .resize, .back, .tab, .customStep, .wait: return 25
    default:
      // A form cannot be sent if every field that was right has been spoilt.
      guard case .control(let found) = aim, found.node.field != nil else { return 0 }
      return 35
    }
  }
}

extension Target {
  /// The same for targets that do one job, whatever data their names come from.
  var familyKey: FamilyKey {
    place != .fixed || kind == .keyboard
      ? FamilyKey(kind: kind, name: "", place: place, path: path)
      : FamilyKey(kind: kind, name: name.withoutDigits, place: place, path: [])
  }
}

struct FamilyKey: Hashable {
  let kind: Target.Kind
  let name: String
  let place: Target.Place
  let path: ControlPath
}

extension Gesture {
  /// How many times in a hundred it is done again straight away.
  var repeatChance: Int {
    switch self {
    // The end of a stepper's range is many presses away.
    case .step: 75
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
