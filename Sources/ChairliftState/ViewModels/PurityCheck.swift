import ChairliftDiagnostics

/// Finds reducers that give different results for the same state, in debug builds.
enum PurityCheck {
  #if DEBUG
  private static let rehearsing = TaskLocal<Bool>(wrappedValue: false)

  /// True during a reducer's extra run, whose nested writes and reads must not count twice.
  static var isRehearsing: Bool { rehearsing.get() }
  #else
  static var isRehearsing: Bool { false }
  #endif

  static func wrap<State: Sendable>(
    _ reduce: @escaping @Sendable (inout State) -> Void, site: CallSite
  ) -> @Sendable (inout State) -> Void {
    #if DEBUG
    { state in
      var rehearsal = state
      rehearsing.withValue(true) { reduce(&rehearsal) }
      reduce(&state)
      let lines = differences(from: rehearsal, to: state)
      guard !lines.isEmpty else { return }
      site.report(
        "A reducer gave two results for one state (\(lines.joined(separator: "; "))).",
        remedy: "Get dates, ids and random values before `setState`, and capture them.")
    }
    #else
    reduce
    #endif
  }
}
