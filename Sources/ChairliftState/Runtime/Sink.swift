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

/// Receives an effect's events, always during a turn.
///
/// A failure is an event, not an ending, so that it reaches its handler at once while effects
/// merged with the failed one carry on.
struct Sink<Output> {
  var output: (Output) -> Void
  var fail: (EffectFailure) -> Void = { $0.report() }
  var end: (Ending) -> Void = { _ in }

  func onOutput<Input>(_ output: @escaping (Input) -> Void) -> Sink<Input> {
    Sink<Input>(output: output, fail: fail, end: end)
  }

  func onEnd(_ end: @escaping (Ending) -> Void) -> Sink {
    Sink(output: output, fail: fail, end: end)
  }
}
