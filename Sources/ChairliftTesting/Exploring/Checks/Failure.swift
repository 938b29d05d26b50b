import ChairliftDiagnostics

/// Something that broke in one run.
struct Failure: CustomStringConvertible {
  /// The same for each way to reach one fault. A shorter way counts only if this stays the same.
  let identity: String
  /// A name for a test that it does not happen.
  let rule: String
  let problem: String
  /// What was shown at the time.
  var screen: [String] = []

  var description: String {
    ([problem.escapingControls, "", "On screen:"] + screen.map { "  | \($0.escapingControls)" })
      .joined(separator: "\n")
  }
}

extension Failure {
  static let restless = Failure(
    identity: "restless", rule: "work comes to rest",
    problem: "The app never comes to rest. Some work goes round and round with no time passing, "
      + "such as a retry with no delay, or a loop that ignores its cancellation.")

  init(endless spinner: String) {
    self.init(
      identity: "spinner", rule: "spinners end",
      problem: "\(spinner) never ends. Nothing stops it, or it waits for something other than "
        + "`run.clock`.")
  }

  init(missingStep name: String) {
    self.init(
      identity: "missing \(name)", rule: name,
      problem: "The set-up has added no step \"\(name)\" that is possible now.")
  }

  /// `source` starts a sentence.
  init(neverReturning source: String) {
    self.init(identity: source, rule: "\(source) returns", problem: "\(source) never returns.")
  }

  init(_ report: Diagnostic) {
    self.init(
      identity: "\(report.fileID):\(report.line) \(report.remedy)", rule: "nothing is reported",
      problem: "This was reported: \(report)")
  }

  init(brokenInvariant name: String, error: (any Error)? = nil) {
    self.init(
      identity: "invariant \(name)", rule: name,
      problem: "The invariant \"\(name)\" \(error.map { "threw: \($0)" } ?? "does not hold.")")
  }

  /// `source` starts a sentence.
  init(_ error: any Error, thrownBy source: String) {
    let reason = (error as? HeadlessList.LookupError)?.problem ?? "\(error)"
    self.init(
      identity: "\(source) \(type(of: error))", rule: "\(source) succeeds",
      problem: "\(source) threw: \(reason)")
  }
}
