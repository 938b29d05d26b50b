import ChairliftSupport

/// Keeps an edit or a drop on screen until your code says that it has dealt with it.
///
/// Make one in the handler of the edit or drop, or in a task that the handler started. What the
/// user entered then stays on screen until you call ``answer()``, or let go of this value. Made
/// anywhere else, it does nothing.
///
/// To show the state's value at once although slow work goes on, write `PendingEdit().answer()`.
public struct PendingEdit: Sendable {
  private let token: Cause.Token? = Cause.current?.token()

  /// Holds the current edit or drop.
  public init() {}

  /// Lets the list show the state's value, whatever work is still going on. Call it from any thread.
  public func answer() {
    token?.cause?.answer()
    token?.release()
  }
}
