import Synchronization

/// One subscriber's closure, which its token frees at once, from whichever thread drops it.
///
/// A weak reference would do the same at three times the cost of a call. Unchecked because
/// `receive` is read only in a round, and written only once the subscriber has ended outside one.
@usableFromInline
final class Subscriber<Value>: @unchecked Sendable {
  @usableFromInline let hasEnded: Atomic<Bool> = Atomic(false)
  @usableFromInline @exclusivity(unchecked) var receive: ((Value) -> Void)?

  init(_ receive: @escaping (Value) -> Void) {
    self.receive = receive
  }

  /// Nil once the subscriber has ended.
  @inlinable
  var receiver: ((Value) -> Void)? { hasEnded.load(ordering: .relaxed) ? nil : receive }

  /// During a round the closure may be running, so it goes when the round prunes this subscriber.
  func end(in round: Round) {
    guard !hasEnded.exchange(true, ordering: .relaxed) else { return }
    if !round.noteEnding() { receive = nil }
  }
}

/// Orders a round of notifications against subscribers that end, at one cost for the whole round.
@usableFromInline
final class Round: Sendable {
  /// Bit 0 is set during a round, and bit 1 when a subscriber has ended since the last one.
  @usableFromInline let flags: Atomic<UInt8> = Atomic(0)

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
  fileprivate func noteEnding() -> Bool {
    flags.bitwiseOr(2, ordering: .acquiringAndReleasing).oldValue & 1 != 0
  }
}
