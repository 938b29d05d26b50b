import ChairliftSupport

// This extends the protocol, and not the class, so that it does not hide a field of the state that
// is named `close`.
extension StateHolder where Self: Sendable {
  /// Cancels the store's running effects, and makes it ignore later actions.
  ///
  /// Each running effect's `finally` is still delivered, and the state can still be read. Closing a
  /// scoped store stops its own actions and thunks, and leaves its parent open.
  @_disfavoredOverload
  public func close<Value, Action>() where Self == Store<Value, Action> {
    let store: Store<Value, Action> = self
    guard let link = store.link else { return store.runtime.close() }
    link.close()
    store.runtime.cancel(id: link.id)
  }
}

extension Store: Closable {
  package var closedSource: SourceID? { link == nil ? runtime.owner.id : nil }

  package func closeForOwner() { close() }
}
