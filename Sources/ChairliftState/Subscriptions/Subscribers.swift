/// The one subscription mechanism, shared by stores, view models and observed values.
@MainActor
@usableFromInline
final class Subscribers<Value>: SubscriptionSource {
  @usableFromInline @exclusivity(unchecked) var all: [Subscriber<Value>] = []
  @usableFromInline let round: Round = Round()
  private var pruningCount: Int = 8

  /// Adds a subscriber and gives it `current`. It misses a round that is already under way.
  func add(_ receive: @escaping (Value) -> Void, current: Value) -> SubscriptionToken {
    if all.count >= pruningCount, !round.isUnderWay { prune() }
    let subscriber: Subscriber<Value> = Subscriber(receive)
    all.append(subscriber)
    subscriber.deliver(current)
    return SubscriptionToken(source: self) { [round] in subscriber.end(in: round) }
  }

  @inlinable
  func notify(_ value: Value) {
    let hasEnded: Bool = round.run {
      for subscriber in all { subscriber.deliver(value) }
    }
    if hasEnded { prune() }
  }

  @usableFromInline
  func prune() {
    // Assigned whole, because freeing a closure can run code that subscribes.
    let before: [Subscriber<Value>] = all
    all = before.filter { !$0.hasEnded.load(ordering: .relaxed) }
    withExtendedLifetime(before) {}
    pruningCount = max(8, all.count * 2)
  }
}
