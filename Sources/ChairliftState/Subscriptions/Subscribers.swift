/// The one subscription mechanism, shared by stores, view models and outputs.
@MainActor
@usableFromInline
final class Subscribers<Value>: SubscriptionSource {
  @usableFromInline
  final class Subscriber {
    @usableFromInline let receive: (Value) -> Void

    @inlinable
    init(receive: @escaping (Value) -> Void) {
      self.receive = receive
    }
  }

  @usableFromInline
  struct Entry {
    @usableFromInline weak var subscriber: Subscriber?
  }

  @usableFromInline var entries: [Entry] = []
  private var pruningCount: Int = 8

  /// Adds a subscriber and gives it `current`. It misses a round that is already under way.
  func add(_ receive: @escaping (Value) -> Void, current: Value) -> SubscriptionToken {
    if entries.count >= pruningCount { prune() }
    let subscriber: Subscriber = Subscriber(receive: receive)
    entries.append(Entry(subscriber: subscriber))
    receive(current)
    return SubscriptionToken(subscriber: subscriber, source: self)
  }

  @inlinable
  func notify(_ value: Value) {
    var hasDeadEntries: Bool = false
    for entry in entries {
      if let subscriber = entry.subscriber {
        subscriber.receive(value)
      } else {
        hasDeadEntries = true
      }
    }
    if hasDeadEntries { prune() }
  }

  @usableFromInline
  func prune() {
    entries.removeAll { $0.subscriber == nil }
    pruningCount = max(8, entries.count * 2)
  }
}
