extension Explorer {
  /// One run of the app under test, from its launch to its end.
  ///
  /// The set-up closure gets it, and uses it to add invariants and steps and to exclude controls.
  @MainActor
  public final class Run {
    struct Invariant {
      let name: String
      let holds: @MainActor () throws -> Bool
    }

    struct CustomStep {
      let name: String
      let isPossible: @MainActor () -> Bool
      let action: @MainActor () async throws -> Void
    }

    /// The clock that the explorer advances. Give it to every store, view model and service.
    public let clock = TestClock()

    private(set) var invariants: [Invariant] = []
    private(set) var customSteps: [CustomStep] = []
    private(set) var exclusions: [(String) -> Bool] = []
    private let rules: Rules
    private var shown: HeadlessApp?

    init(rules: Rules) {
      self.rules = rules
    }

    /// The app as it is shown, for an invariant or a step to read. During set-up it is empty.
    public var app: HeadlessApp { shown ?? HeadlessApp(clock: clock) }

    /// Adds a rule of the app's own, which is checked whenever the app has come to rest.
    ///
    /// - Parameters:
    ///   - name: What a finding calls the rule, such as "never oversold".
    ///   - holds: Returns whether the rule holds. False or an error is a finding.
    public func invariant(_ name: String, _ holds: @escaping @MainActor () throws -> Bool) {
      invariants.append(Invariant(name: name, holds: holds))
    }

    /// Adds something that can happen besides a gesture, for the explorer to choose.
    ///
    /// - Parameters:
    ///   - name: What a finding and ``Explorer/User/takeStep(_:)`` call the step, such as "the server
    ///     fails".
    ///   - isPossible: Returns whether the step can be taken now.
    ///   - action: Takes the step. An error that it throws is a finding.
    public func addStep(
      _ name: String, when isPossible: @escaping @MainActor () -> Bool = { true },
      action: @escaping @MainActor () async throws -> Void
    ) {
      customSteps.append(CustomStep(name: name, isPossible: isPossible, action: action))
    }

    /// Keeps the explorer away from the controls, rows, commands and tabs that have these names.
    ///
    /// The gestures "back", "drag", "refresh", "resize", "scroll" and "wait" can be named too.
    public func exclude(_ names: String...) {
      exclusions.append(Set(names).contains)
    }

    /// Keeps the explorer away from every control, row, command, tab and gesture whose name passes
    /// a test.
    public func exclude(where isExcluded: @escaping (_ name: String) -> Bool) {
      exclusions.append(isExcluded)
    }

    /// Closes every screen and starts the app again. Call it in a step that you add.
    ///
    /// - Parameter launch: Makes the app afresh, and returns its `Screen` or `Navigator`.
    public func relaunch(_ launch: () throws -> any Explorable) rethrows {
      quit()
      show(try launch())
    }

    func show(_ explored: any Explorable) {
      shown = HeadlessApp(
        explored.navigator, columns: rules.columns, lines: rules.lines, clock: clock)
    }

    func flush() { shown?.flush() }

    func quit() { shown.take()?.driver.end() }

    /// Lets go of the app, and of the test's closures, which hold parts of it.
    func end() {
      quit()
      (invariants, customSteps, exclusions) = ([], [], [])
    }
  }
}
