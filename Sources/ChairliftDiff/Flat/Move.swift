/// Where one element was, and where it is now.
public struct Move<Position: Hashable & Sendable>: Hashable, Sendable {
  /// The position in the old list.
  public var from: Position
  /// The position in the new list.
  public var to: Position

  /// Creates a move from an old position to a new one.
  @inlinable
  public init(from: Position, to: Position) {
    self.from = from
    self.to = to
  }
}

extension Move: BitwiseCopyable where Position: BitwiseCopyable {}
