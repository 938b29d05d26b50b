/// The one subscription mechanism, shared by stores, view models and outputs.
@MainActor
@usableFromInline
final class Subscribers<Value>: SubscriptionSource {
  @usableFromInline @exclusivity(unchecked) var all: [Subscriber<Value>] = []
  @usableFromInline @exclusivity(unchecked) var isNotifying: Bool = false
  private var pruningCount: Int = 8

  /// Adds a subscriber and gives it `current`. It misses a round that is already under way.
  func add(_ receive: @escaping (Value) -> Void, current: Value) -> SubscriptionToken {
    if all.count >= pruningCount, !isNotifying { prune() }
    let subscriber: Subscriber<Value> = Subscriber(receive)
    all.append(subscriber)
    _ = subscriber.deliver(current)
    return SubscriptionToken(source: self) { subscriber.end() }
  }

  @inlinable
  func notify(_ value: Value) {
    var hasEnded: Bool = false
    isNotifying = true
    for index in all.indices where !all[index].deliver(value) { hasEnded = true }
    isNotifying = false
    if hasEnded { prune() }
  }

  @usableFromInline
  func prune() {
    all.removeAll(where: \.hasEnded)
    pruningCount = max(8, all.count * 2)
  }
}
