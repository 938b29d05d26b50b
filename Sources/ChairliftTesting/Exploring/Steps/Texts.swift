import ChairliftSupport

/// What the explorer enters in fields.
struct Texts {
  private static let plain: [String] = ["a", "b", "Milk", "to do", "7", "me@example.com"]
  private static let odd: [String] = [
    " ", " a ", "0", "-1", "1.5", "99999999999999999999", "\"'<&%@\\/", "one\ntwo",
    // An emoji of several scalars, right-to-left scripts, and a letter with a separate accent.
    "👩‍👩‍👧", "\u{5E9}\u{5DC}\u{5D5}\u{5DD}", "\u{645}\u{631}\u{62D}\u{628}\u{627} 1", "e\u{301}", "雪",
    String(repeating: "Long text. ", count: 30),
  ]

  /// The test's own.
  let samples: [String]

  /// A way to enter a text. `onScreen` gives something that the app shows, which a search would find.
  func entry(_ random: inout SplitMix, onScreen: (inout SplitMix) -> String) -> Gesture {
    if !samples.isEmpty, random.chance(40) { return .replace(random.pick(samples)) }
    switch random.below(10) {
    case 0: return .replace(random.pick(["", " "]))
    case 1: return .replace(onScreen(&random))
    case 2...4: return .replace(random.pick(Self.odd))
    case 5, 6: return .replace(random.pick(Self.plain))
    // One key, as a person's keys each have a turn of the main actor to themselves.
    default: return .type(String(random.pick(random.chance(75) ? Self.plain : Self.odd).prefix(1)))
    }
  }
}
