/// Keeps a subscription going. Cancel it, or let it go.
@MainActor
public final class SubscriptionToken {
  private(set) weak var source: SubscriptionSource?
  private var end: (@Sendable () -> Void)?

  init(source: SubscriptionSource, end: @escaping @Sendable () -> Void) {
    self.source = source
    self.end = end
  }

  deinit {
    end?()
  }

  /// Ends the subscription, even in the middle of a round of notifications.
  public func cancel() {
    end.take()?()
  }
}

/// What tokens subscribe to. It finishes the streams made from it when it goes.
@MainActor
final class SubscriptionSource {
  var streamFinishers: [ObjectIdentifier: @Sendable () -> Void] = [:]

  nonisolated init() {}

  deinit {
    for finish in streamFinishers.values { finish() }
  }
}
