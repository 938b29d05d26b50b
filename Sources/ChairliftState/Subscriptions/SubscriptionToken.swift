/// Keeps a subscription going. Cancel it, or let it go.
@MainActor
public final class SubscriptionToken {
  /// The only strong reference to the subscriber, so dropping the token frees its closure at once.
  private var subscriber: AnyObject?
  private(set) weak var source: SubscriptionSource?

  @usableFromInline
  init(subscriber: AnyObject, source: SubscriptionSource?) {
    self.subscriber = subscriber
    self.source = source
  }

  /// Ends the subscription, even in the middle of a round of notifications.
  public func cancel() {
    subscriber = nil
  }
}

/// What tokens subscribe to. It finishes the streams made from it when it goes.
@MainActor
@usableFromInline
class SubscriptionSource {
  var streamFinishers: [ObjectIdentifier: @Sendable () -> Void] = [:]

  nonisolated init() {}

  @usableFromInline
  deinit {
    for finish in streamFinishers.values { finish() }
  }
}
