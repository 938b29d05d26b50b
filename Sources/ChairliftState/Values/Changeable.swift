/// A value that can return an edited copy of itself, for reducers that return the new state.
public protocol Changeable {}

extension Changeable {
  /// Returns a copy with `change` applied.
  public func copy(_ change: (inout Self) throws -> Void) rethrows -> Self {
    var copy = self
    try change(&copy)
    return copy
  }
}
