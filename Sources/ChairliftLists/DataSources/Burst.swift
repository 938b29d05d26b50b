import ChairliftSupport

/// Waits for a sequence to run out of elements that are ready, so that lists update once for all.
///
/// A sequence cannot be asked that. But it gives a ready element within a trip or two off the main
/// actor and back, so some trips with none mean that it is waiting. A wrong guess costs an update.
@MainActor
final class Burst {
  /// A lone element is shown soon. After a second one, more are likely.
  private static let quietTrips: (first: Int, later: Int) = (2, 16)
  /// A sequence that is always ready is still shown from time to time.
  private static let tripLimit: Int = 10_000

  private let onEnd: () -> Void
  /// Nil between bursts.
  private var tripsToWait: Int?

  init(onEnd: @escaping () -> Void) {
    self.onEnd = onEnd
  }

  func extend() {
    guard tripsToWait == nil else {
      tripsToWait = Self.quietTrips.later
      return
    }
    tripsToWait = Self.quietTrips.first
    Task.supervised { [self] in
      for _ in 0..<Self.tripLimit {
        guard let trips = tripsToWait, trips > 0 else { break }
        tripsToWait = trips - 1
        await Self.leaveMainActor()
        await Task.yield()
      }
      end()
    }
  }

  func end() {
    if tripsToWait.take() != nil { onEnd() }
  }

  private nonisolated static func leaveMainActor() async {}
}
