extension Explorer {
  /// What an explorer looks for in any app.
  public struct Checks: OptionSet, Sendable {
    /// A bit for each check.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// Anything that is reported to `Diagnostics`, such as misuse or an unhandled error.
    public static let reports = Checks(rawValue: 1)
    /// A spinner, a busy button or a refresh that goes on for ever.
    public static let spinners = Checks(rawValue: 2)
    /// A row or a title bar that differs from what the builders give now.
    public static let staleRows = Checks(rawValue: 4)
    /// A screen, store, view model or subscription that each opening of a screen leaves behind.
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
