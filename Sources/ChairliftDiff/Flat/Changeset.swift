/// The removals, insertions, moves and updates that turn one list into another.
///
/// Two ids match exactly when `==` says so. Repeated ids are allowed: every element is kept, and
/// the result is deterministic.
///
/// With unique ids the moves are the fewest possible, with one exception. Between versions of an
/// ``IdentifiedList``, a run of untouched elements may stay while a greater number move past it.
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

  /// Creates a changeset from changes that you already know.
  ///
  /// - Parameters:
  ///   - removed: The old offsets of the removed elements, ascending.
  ///   - inserted: The new offsets of the inserted elements, ascending.
  ///   - moved: The elements that changed places, by ascending new offset.
  ///   - updated: The elements whose content changed.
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
