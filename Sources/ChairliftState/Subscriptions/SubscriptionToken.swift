import ChairliftSupport

/// Keeps a subscription alive. The subscription ends when you cancel the token or release it.
@MainActor
public final class SubscriptionToken {
  private(set) weak var source: SubscriptionSource?
  private var end: (@Sendable () -> Void)?
  private var farewellNumber: Int?
  private var ticket: AnyObject? = Census.ticket(for: SubscriptionToken.self)

  init(source: SubscriptionSource, end: @escaping @Sendable () -> Void) {
    self.source = source
    self.end = end
  }

  /// For a subscription to something that is no store.
  package init(end: @escaping @MainActor @Sendable () -> Void) {
    self.end = { MainQueue.runNowOrSoon(end) }
  }

  deinit {
    end?()
  }

  /// Ends the subscription, even in the middle of a round of notifications.
  public func cancel() {
    if let farewellNumber { source?.removeFarewell(farewellNumber) }
    ticket = nil
    end.take()?()
  }

  /// Calls `farewell`, on any thread, if what is subscribed to goes before ``cancel()`` is called.
  func whenSourceGoes(_ farewell: @escaping @Sendable () -> Void) {
    farewellNumber = source?.addFarewell(farewell)
  }
}

extension SubscriptionToken: Closable {
  package var closedSource: SourceID? { nil }

  package func closeForOwner() { cancel() }
}
