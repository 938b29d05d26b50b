import ChairliftSupport

extension Timekeeper {
  /// Runs `work` at a deadline. Waiting for it is no part of the app's answer to the user.
  @MainActor
  package func setAlarm(at deadline: Duration, _ work: @escaping @MainActor () -> Void) {
    Cause.detached {
      Task.supervised {
        try? await sleepUntil(deadline)
        work()
      }
    }
  }
}
