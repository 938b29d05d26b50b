import ChairliftSupport

extension Explorer {
  /// Takes the steps of a replay. After each, the app comes to rest and is checked. Once something
  /// has broken, the rest do nothing.
  @MainActor
  public struct User {
    let trial: Trial

    /// Does something to the app. An error fails the replay, unless it is for a control that is disabled
    /// or busy. The app has then closed this way, and of the later steps only the waits are taken.
    public func act(_ action: (_ app: HeadlessApp) throws -> Void) async {
      await trial.act(isHasty: false, action)
    }

    /// The same, but the next action follows before any task has had a turn, as in a double tap.
    public func hurry(_ action: (_ app: HeadlessApp) throws -> Void) async {
      await trial.act(isHasty: true, action)
    }

    /// Lets time pass.
    public func wait(for duration: Duration) async {
      // The clock has an end, after which nothing could wait any more.
      await trial.wait(for: min(duration, .longestWait / 1000))
    }

    /// Takes a step that the set-up added.
    public func take(_ name: String) async {
      await trial.takeCustomStep(name)
    }
  }
}
