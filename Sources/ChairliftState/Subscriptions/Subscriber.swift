import Synchronization

/// One subscriber's closure, which its token frees at once, from whichever thread drops it.
///
/// A weak reference would do the same at three times the cost of a call. Unchecked because
/// `receive` is read only in a round, and written only once the subscriber has ended outside one.
@usableFromInline
final class Subscriber<Value>: @unchecked Sendable {
  @usableFromInline let hasEnded = Atomic<Bool>(false)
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
