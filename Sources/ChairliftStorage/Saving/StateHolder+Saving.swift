import ChairliftDiagnostics
import ChairliftState

extension StateHolder {
  /// Saves part of the state to a file whenever it changes, for as long as you keep the token.
  ///
  /// Writes are paced, and made off the main actor. What is pending is written at once when the token
  /// goes, when an iOS app enters the background, and when the program exits from the main actor.
  /// A file has one writer at a time: a second is reported, and saves nothing.
  ///
  /// - Parameters:
  ///   - part: What to save. It is `\.self` for the whole state, and may be a computed property.
  ///   - file: Where to save it. The token keeps it alive.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public func save<Value>(
    _ part: KeyPath<State, Value>, to file: SavedFile<Value>, fileID: StaticString = #fileID,
    line: Int = #line
  ) -> SubscriptionToken {
    let access = StateAccess(to: self)
    guard let detach = file.attach(access.map(part), of: self) else {
      CallSite(fileID, line).report(
        "Something else already saves to \(file.url.path), so this does not.",
        remedy: "Let one store save it, and keep that token for as long as the app needs the file.")
      return SubscriptionToken { file.forgetRefusal() }
    }
    let subscription = subscribe { _ in file.noteChange() }
    return SubscriptionToken {
      access.afterTurn {
        subscription.cancel()
        detach()
      }
    }
  }
}
