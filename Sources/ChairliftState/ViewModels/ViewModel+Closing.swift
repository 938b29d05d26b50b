import ChairliftSupport

// This extends the protocol, and not the class, so that a subclass can have its own `close()`.
extension StateHolder where Self: Sendable {
  /// Cancels the view model's running effects, and makes it ignore later writes and effects.
  ///
  /// Writes that were queued before still land, and so does each effect's `finally`.
  @_disfavoredOverload
  public func close<Value>() where Self: ViewModel<Value> {
    (self as ViewModel<Value>).stopWork()
  }
}

extension ViewModel: Closable {
  @MainActor package var closedSource: SourceID? { sourceID }

  @MainActor package func closeForOwner() { stopWork() }
}
