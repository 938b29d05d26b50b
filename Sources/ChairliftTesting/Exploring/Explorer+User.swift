extension Explorer {
  /// Takes the steps of a replay. After each, the app comes to rest and is checked. Once something
  /// has broken, the rest do nothing.
  @MainActor
  public struct User {
    let trial: Trial

    /// Does something to the app, all in one turn of the main actor. An error fails the replay.
    public func act(_ action: (_ app: HeadlessApp) throws -> Void) async {
      await trial.act(action)
    }

    /// Lets time pass.
    public func wait(for duration: Duration) async {
      await trial.wait(for: duration)
    }

    /// Takes a step that the set-up added.
    public func take(_ name: String) async {
      await trial.takeCustomStep(name)
    }
  }
}
