/// The one subscription mechanism, shared by stores, view models and observed values.
@MainActor
@usableFromInline
final class Subscribers<Value> {
  @usableFromInline @exclusivity(unchecked) var all: [Subscriber<Value>] = []
  @usableFromInline let round = Round()
  /// Apart from this object, whose every retain a weak reference would slow.
  let source = SubscriptionSource()
  private var pruningCount: Int = 8

  nonisolated init() {}

  var hasAny: Bool { all.contains { !$0.hasEnded.load(ordering: .relaxed) } }

  /// Adds a subscriber and gives it `current`. It misses a round that is already under way.
  func add(_ receive: @escaping (Value) -> Void, current: Value) -> SubscriptionToken {
    if all.count >= pruningCount, !round.isUnderWay { prune() }
    let subscriber = Subscriber(receive)
    all.append(subscriber)
    receive(current)
    return SubscriptionToken(source: source) { [round] in subscriber.end(in: round) }
  }

  @inlinable
  func notify(_ value: Value) {
    let hasEnded = round.run {
      // Most rounds end nobody, and until one has, no subscriber need be asked.
      for index in all.indices {
        if round.hasEndings { all[index].receiver?(value) } else { all[index].receive?(value) }
      }
    }
    if hasEnded { prune() }
  }

  @usableFromInline
  func prune() {
    // Assigned whole, because freeing a closure can run code that subscribes.
    let before = all
    all = before.filter { !$0.hasEnded.load(ordering: .relaxed) }
    withExtendedLifetime(before) {}
    pruningCount = max(8, all.count * 2)
  }
}
