/// Lets a value through unless it equals the one before.
@usableFromInline
final class RepeatFilter<Value: Equatable> {
  /// It skips the exclusivity check, as it is on the path of `send`. See ``TurnQueue``.
  @usableFromInline @exclusivity(unchecked) var last: Value?

  @inlinable
  init() {}

  @inlinable
  func passes(_ value: Value) -> Bool {
    guard value != last else { return false }
    last = value
    return true
  }
}
