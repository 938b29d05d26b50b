import Synchronization

/// One subscriber's closure, which its token frees at once, from whichever thread drops it.
///
/// A weak reference would do the same at three times the cost of a call. Unchecked because `phase`
/// gives `receive` to one thread at a time.
@usableFromInline
final class Subscriber<Value>: @unchecked Sendable {
  @frozen
  @usableFromInline
  enum Phase: UInt8, AtomicRepresentable {
    case idle, receiving, ended
  }

  @usableFromInline let phase: Atomic<Phase> = Atomic(.idle)
  @usableFromInline @exclusivity(unchecked) var receive: ((Value) -> Void)?

  init(_ receive: @escaping (Value) -> Void) {
    self.receive = receive
  }

  var hasEnded: Bool { phase.load(ordering: .relaxed) == .ended }

  /// Returns false if the subscription had already ended.
  @inlinable
  func deliver(_ value: Value) -> Bool {
    guard advance(from: .idle, to: .receiving) else { return false }
    receive?(value)
    if !advance(from: .receiving, to: .idle) { receive = nil }
    return true
  }

  func end() {
    if phase.exchange(.ended, ordering: .acquiringAndReleasing) == .idle { receive = nil }
  }

  @inlinable
  func advance(from old: Phase, to new: Phase) -> Bool {
    phase.compareExchange(expected: old, desired: new, ordering: .acquiringAndReleasing).exchanged
  }
}
