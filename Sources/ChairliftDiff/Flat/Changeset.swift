/// What turns one list into another.
///
/// With unique ids the moves are the fewest possible, except between versions of an
/// ``IdentifiedList`` in which more elements have passed an untouched run than it holds. Repeated ids
/// are legal: every element is kept and the result is deterministic. Two ids match exactly when
/// `==` says so.
public struct Changeset: Hashable, Sendable {
  /// The old offsets of the elements that left, ascending.
  public var removed: [Int]
  /// The new offsets of the elements that arrived, ascending.
  public var inserted: [Int]
  /// The elements that changed places, by ascending new offset.
  public var moved: [Move<Int>]
  /// The elements with the same id and unequal content. One may also be in ``moved``.
  public var updated: [Move<Int>]

  /// Whether nothing changed.
  public var isEmpty: Bool {
    removed.isEmpty && inserted.isEmpty && moved.isEmpty && updated.isEmpty
  }

  /// Describes changes that you already know.
  @inlinable
  public init(
    removed: [Int] = [], inserted: [Int] = [], moved: [Move<Int>] = [], updated: [Move<Int>] = []
  ) {
    self.removed = removed
    self.inserted = inserted
    self.moved = moved
    self.updated = updated
  }

  @inlinable
  @inline(__always)
  init<Element: Equatable, ID: Hashable>(
    fromArray old: [Element], to new: [Element], id: (Element) -> ID
  ) {
    // Buffer pointers spare the hot loops a bounds check and a retain for each element.
    self = old.withUnsafeBufferPointer { old in
      new.withUnsafeBufferPointer { new in
        Changeset(
          oldCount: old.count, newCount: new.count,
          oldID: { id(old[$0]) }, newID: { id(new[$0]) },
          isUpdated: { old[$0] != new[$1] }, isIdentical: { _, _, _ in false })
      }
    }
  }
}
