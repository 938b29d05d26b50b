import ChairliftSupport

/// A view model as its effects see it. It is apart so that they do not keep the view model alive.
@MainActor
final class QueueOwner<State: Sendable>: EffectOwner {
  private let queue: StateQueue<State>
  private let subscribers: Subscribers<State>
  private let progress: Condition

  /// Scopes must see every state, or a child could go and come back unnoticed.
  var afterMutation: (() -> Void)? {
    didSet { queue.setAnnouncesEachWrite(afterMutation != nil) }
  }

  init(_ queue: StateQueue<State>, _ subscribers: Subscribers<State>, progress: Condition) {
    self.queue = queue
    self.subscribers = subscribers
    self.progress = progress
  }

  var id: SourceID { queue.id }
  var hasSubscribers: Bool { subscribers.hasAny }
  var isAnnouncing: Bool { subscribers.round.isUnderWay }
  var subscriptionSource: SubscriptionSource { subscribers.source }
  var currentState: Any { queue.state }
  var scopeState: Any { queue.announced }

  var pendingWrites: (@MainActor () async -> Void)? {
    let count = queue.queuedCount
    guard queue.announcedCount < count else { return nil }
    return { [queue, progress] in await progress.wait { queue.announcedCount >= count } }
  }
}
