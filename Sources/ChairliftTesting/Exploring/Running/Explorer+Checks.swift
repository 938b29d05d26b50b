extension Explorer {
  /// The faults that an explorer looks for in any app. All are on unless the explorer is told to
  /// skip them.
  public struct Checks: OptionSet, Sendable {
    /// The bits of the set, one for each check.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// Finds anything that is reported to `Diagnostics`, such as misuse or an unhandled error.
    public static let reports = Checks(rawValue: 1)
    /// Finds a spinner, a busy button or a refresh that never ends, and work that never comes to
    /// rest.
    public static let spinners = Checks(rawValue: 2)
    /// Finds a row or a title bar that differs from what the builders give now.
    public static let staleRows = Checks(rawValue: 4)
    /// Finds a screen, store, view model or subscription that each opening of a screen leaves
    /// behind.
    public static let leaks = Checks(rawValue: 8)

    /// As it is written in code.
    var code: String {
      let names: [(Checks, String)] = [
        (.reports, ".reports"), (.spinners, ".spinners"), (.staleRows, ".staleRows"),
        (.leaks, ".leaks"),
      ]
      return "[\(names.filter { contains($0.0) }.map(\.1).joined(separator: ", "))]"
    }
  }
}
