import ChairliftDiagnostics

extension Explorer {
  /// The screens and controls that an explorer has reached. Replays and shrinking do not count.
  public struct Coverage: CustomStringConvertible, Sendable {
    /// The number of steps that the explorer has taken, in all its runs.
    public private(set) var stepCount: Int = 0
    /// For each title of a screen or a dialog, how often each control, row, command and gesture was
    /// used there. Zero is for one that was seen but never used, perhaps as it was always disabled.
    public private(set) var screens: [String: [String: Int]] = [:]

    /// A report of each screen, with what was used most on it and what never was.
    public var description: String {
      func list(_ names: [String]) -> String {
        (names.prefix(20) + (names.count > 20 ? ["\(names.count - 20) more"] : []))
          .joined(separator: ", ")
      }
      let lines = screens.sorted { $0.key < $1.key }.flatMap { title, counts in
        let sorted = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
        let used = sorted.filter { $0.value > 0 }.map { "\($0.key.prefix(40)) ×\($0.value)" }
        let unused = sorted.filter { $0.value == 0 }.map { String($0.key.prefix(40)) }
        return [title, "  Used: \(list(used))"]
          + (unused.isEmpty ? [] : ["  Never used: \(list(unused))"])
      }
      return (["\(stepCount) steps"] + lines.map(\.escapingControls)).joined(separator: "\n")
    }

    func uses(of name: String, on screen: String) -> Int { screens[screen]?[name] ?? 0 }

    mutating func see(_ name: String, on screen: String) {
      screens[screen, default: [:]][name, default: 0] += 0
    }

    mutating func add(_ step: Step, on screen: String) {
      stepCount += 1
      screens[screen, default: [:]][step.target.name, default: 0] += 1
      if let command = step.gesture.command { screens[screen]?[command, default: 0] += 1 }
    }
  }
}
