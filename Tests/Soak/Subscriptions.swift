import Chairlift
import TestSupport

extension Soak {
  /// Subscriptions dropped from a store that never changes, so that no round of news prunes them.
  static var subscriptions: Soak {
    Soak(name: "subscriptions", steps: 1_000_000) {
      let store = Store(0) { (count: inout Int, _: Void) in count += 1 }
      return { steps, random in
        for _ in 0..<steps {
          var calls = 0
          let token = store.subscribe { _ in calls += 1 }
          if random.chance(50) { token.cancel() }
          try require(calls == 1, "a new subscriber was called \(calls) times")
        }
      }
    }
  }
}
