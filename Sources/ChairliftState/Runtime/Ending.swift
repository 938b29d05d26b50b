import ChairliftDiagnostics

/// How an effect ended, from best to worst.
enum Ending: Comparable {
  case finished
  case failed
  case cancelled
  /// Cancelled because a newer effect claimed its id.
  case replaced
}

/// An error, with the place where the effect that threw it was made.
struct EffectFailure {
  let error: any Error
  let site: CallSite

  func report() {
    site.report(
      "An effect failed and nothing caught the error: \(error).",
      remedy: "Handle it inside the effect, or add `.catch` to turn it into state.", error: error)
  }
}
