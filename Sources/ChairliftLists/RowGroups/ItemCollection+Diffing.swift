import ChairliftDiff

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

extension ItemCollection.Storage {
  /// The changes from another collection, or nil unless both are `Items`. It reads only ids.
  @inlinable
  @inline(__always)
  func changes<Items: RandomAccessCollection<Item>>(
    from old: Self, as _: Items.Type, itemID: (Item) -> ID
  ) -> Changeset? {
    // Decided when this is specialised, which leaves an array's diff without the other two.
    if Items.self == [Item].self {
      guard case .array(let old) = old, case .array(let new) = self else { return nil }
      return Self.changes(from: old, to: new, itemID: itemID)
    }
    switch (old, self) {
    case (.tree(let old, _, _), .tree(let new, _, _)):
      return Changeset(from: old, to: new, id: itemID) { _, _ in false }
    case (.other(let old as Items, _, _), .other(let new as Items, _, _)):
      return Self.changes(from: old, to: new, itemID: itemID)
    default:
      return nil
    }
  }

  /// Not even ids are read where the memory is the same: equal bytes are the same item, and `memcmp`
  /// is as fast in a debug build as in a release one. That is what the unsafe pointers are for.
  @inlinable
  @inline(__always)
  static func changes<Items: RandomAccessCollection<Item>>(
    from old: Items, to new: Items, itemID: (Item) -> ID
  ) -> Changeset {
    if isSameValue(old, new) { return Changeset() }
    let contiguous = old.withContiguousStorageIfAvailable { old in
      new.withContiguousStorageIfAvailable { new in
        Changeset(
          oldCount: old.count, newCount: new.count,
          oldID: { itemID(old[$0]) }, newID: { itemID(new[$0]) }, isUpdated: { _, _ in false }
        ) {
          haveSameBytes(
            UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: old[$0..<$0 + $2])),
            UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: new[$1..<$1 + $2])))
        }
      }
    }
    return (contiguous ?? nil)
      ?? Changeset(
        oldCount: old.count, newCount: new.count,
        oldID: { itemID(old[old.index(old.startIndex, offsetBy: $0)]) },
        newID: { itemID(new[new.index(new.startIndex, offsetBy: $0)]) },
        isUpdated: { _, _ in false }, isIdentical: { _, _, _ in false })
  }
}

/// Whether two values have the same bytes, as an array and its unchanged copy do.
///
/// The values need not be `Equatable`, hence the unsafe pointers. They are only read.
@inlinable
func isSameValue<Value>(_ left: Value, _ right: Value) -> Bool {
  withUnsafeBytes(of: left) { left in withUnsafeBytes(of: right) { haveSameBytes(left, $0) } }
}

@usableFromInline
func haveSameBytes(_ left: UnsafeRawBufferPointer, _ right: UnsafeRawBufferPointer) -> Bool {
  guard let first = left.baseAddress, let second = right.baseAddress else { return true }
  return memcmp(first, second, left.count) == 0
}
