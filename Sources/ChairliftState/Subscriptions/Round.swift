import Synchronization

/// Orders a round of notifications against subscribers that end, at one cost for the whole round.
@usableFromInline
final class Round: Sendable {
  /// Bit 0 is set during a round, and bit 1 when a subscriber has ended since the last one.
  @usableFromInline let flags = Atomic<UInt8>(0)

  @inlinable
  var isUnderWay: Bool { flags.load(ordering: .relaxed) & 1 != 0 }

  @inlinable
  var hasEndings: Bool { flags.load(ordering: .relaxed) & 2 != 0 }

  /// Returns whether any subscriber has ended.
  @inlinable
  func run(_ notify: () -> Void) -> Bool {
    flags.wrappingAdd(1, ordering: .acquiringAndReleasing)
    notify()
    return flags.exchange(0, ordering: .acquiringAndReleasing) & 2 != 0
  }

  /// Returns whether a round is under way.
  func noteEnding() -> Bool {
    flags.bitwiseOr(2, ordering: .acquiringAndReleasing).oldValue & 1 != 0
  }
}
