#if os(iOS) || os(Linux)
import ChairliftState

// This extends the protocol, and not the class, so that a subclass can have its own `subscribe`.
extension NSObjectProtocol where Self: UIControl {
  /// Runs a closure for a control's events, until the returned token is cancelled or released.
  ///
  /// Use it in `bind(_:)`, which runs again for each new store. An action added there with
  /// `addAction` would be added once more each time.
  ///
  /// - Parameters:
  ///   - events: The events to listen for, such as `.touchUpInside`.
  ///   - handler: Runs for each event. Capture the control and its cell weakly in it.
  @MainActor
  @_disfavoredOverload
  public func subscribe(to events: UIControl.Event, _ handler: @escaping () -> Void)
    -> SubscriptionToken
  {
    let action = UIAction { _ in handler() }
    addAction(action, for: events)
    return SubscriptionToken { [weak self] in self?.removeAction(action, for: events) }
  }
}
#endif
