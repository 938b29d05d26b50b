import ChairliftSupport

extension Explorer {
  /// The person who takes the steps of a replay.
  ///
  /// After each step, the app comes to rest and is checked. Once something has broken, later steps
  /// do nothing.
  @MainActor
  public struct User {
    let trial: Trial

    /// Does something to the app, and waits for the app to come to rest.
    ///
    /// An error fails the replay, unless it is for a control that is disabled or busy, as a fix may
    /// make it. The replay then skips the later steps, except for the waits.
    public func act(_ action: (_ app: HeadlessApp) throws -> Void) async {
      await trial.act(isHasty: false, action)
    }

    /// Does something to the app, and lets the next action follow before any task has run, as in a
    /// double tap.
    ///
    /// An error is treated as in ``act(_:)``.
    public func hurry(_ action: (_ app: HeadlessApp) throws -> Void) async {
      await trial.act(isHasty: true, action)
    }

    /// Advances the run's clock, and checks the app as each timer fires.
    public func wait(for duration: Duration) async {
      // The clock has an end, after which nothing could wait any more.
      await trial.wait(for: min(duration, .longestWait / 1000))
    }

    /// Takes the step that the set-up added under this name. The replay fails if that step is not
    /// possible now.
    public func takeStep(_ name: String) async {
      await trial.takeCustomStep(name)
    }
  }
}
