import ChairliftDiff

/// The app's own collection without its type, and the way to its items' ids.
@usableFromInline
struct ItemCollection<Item, ID: Hashable> {
  @usableFromInline
  enum Storage {
    case array([Item])
    indirect case tree(TreeNode<Item>, list: Any, itemAt: (Int) -> Item)
    /// The count is asked again, since a live view of something may change.
    indirect case other(Any, liveCount: () -> Int, itemAt: (Int) -> Item)
    /// What a skeleton keeps once it has let go of its items.
    case ids([ID?])
  }

  /// The loops over many items. They are made in the app's module, and so are specialised for the
  /// app's types.
  @usableFromInline
  typealias Loops = (
    diff: (_ old: Storage, _ new: Storage, _ itemID: (Item) -> ID) -> Changeset?,
    readIDs: (Storage, _ offsets: [Int], _ itemID: (Item) -> ID) -> [ID]
  )

  @usableFromInline let storage: Storage
  @usableFromInline let count: Int
  @usableFromInline let itemID: (Item) -> ID
  /// Whether the ids are the items' own, which an `IdentifiedList` can look up.
  @usableFromInline let hasOwnIDs: Bool
  @usableFromInline let loops: Loops

  @inlinable
  init(
    _ storage: Storage, count: Int, itemID: @escaping (Item) -> ID, hasOwnIDs: Bool,
    loops: Loops
  ) {
    (self.storage, self.count) = (storage, count)
    (self.itemID, self.hasOwnIDs, self.loops) = (itemID, hasOwnIDs, loops)
  }

  @inlinable
  init<Items: RandomAccessCollection<Item>>(_ items: Items, itemID: @escaping (Item) -> ID) {
    let loops: Loops = (
      { $1.changes(from: $0, as: Items.self, itemID: $2) }, { $0.ids(at: $1, itemID: $2) }
    )
    self.init(Storage(items), count: items.count, itemID: itemID, hasOwnIDs: false, loops: loops)
  }

  /// The loops read such ids directly, where a closure would need a copy of each item.
  @inlinable
  init<Items: RandomAccessCollection<Item>>(_ items: Items) where Item: Identifiable<ID> {
    let loops: Loops = (
      { old, new, _ in new.changes(from: old, as: Items.self) { $0.id } },
      { storage, offsets, _ in storage.ids(at: offsets) { $0.id } }
    )
    self.init(Storage(items), count: items.count, itemID: { $0.id }, hasOwnIDs: true, loops: loops)
  }

  var isIntact: Bool {
    if case .other(_, let liveCount, _) = storage { liveCount() == count } else { true }
  }

  /// The same ids, with none of the app's items or closures.
  var idsAlone: ItemCollection {
    ItemCollection(
      .ids(ids), count: count,
      itemID: { _ in preconditionFailure("There is no item to identify.") }, hasOwnIDs: false,
      loops: loops)
  }

  /// False for an item that has been let go of, or has left a live view.
  @inline(__always)
  func hasItem(at offset: Int) -> Bool {
    switch storage {
    case .array, .tree: true
    case .other(_, let liveCount, _): offset < liveCount()
    case .ids: false
    }
  }

  func withItem<Result>(at offset: Int, _ body: (Item) -> Result) -> Result? {
    hasItem(at: offset) ? body(storage[offset]) : nil
  }

  func id(at offset: Int) -> ID? {
    if case .ids(let ids) = storage { ids[offset] } else { withItem(at: offset, itemID) }
  }

  /// The collection must be intact.
  func ids(at offsets: [Int]) -> [ID] {
    loops.readIDs(storage, offsets, itemID)
  }

  func offset(of id: ID) -> Int? {
    if hasOwnIDs, case .tree(_, let list as any TreeBacked, _) = storage {
      return list.index(ofUntypedID: id)
    }
    return (0..<count).first { self.id(at: $0) == id }
  }

  /// In ascending order.
  func offsets(of ids: Set<ID>) -> [Int] {
    if hasOwnIDs, case .tree = storage { return ids.compactMap(offset(of:)).sorted() }
    return offsets(among: 0..<count, withIDs: ids)
  }

  func offsets(among offsets: some Sequence<Int>, withIDs ids: Set<ID>) -> [Int] {
    ids.isEmpty ? [] : offsets.filter { id(at: $0).map(ids.contains) ?? false }
  }

  /// Whether another has the very same collection, in the same memory.
  func isSame(as other: ItemCollection) -> Bool {
    func isSame<Items>(_ items: Items, as other: Any) -> Bool {
      (other as? Items).map { isSameValue(items, $0) } ?? false
    }
    return switch (storage, other.storage) {
    case (.array(let items), .array(let others)): isSameValue(items, others)
    case (.other(let items, _, _), .other(let others, _, _)): isSame(items, as: others)
    case (.tree(let root, _, _), .tree(let other, _, _)): root.stamp == other.stamp
    default: false
    }
  }

  func changes(from old: ItemCollection) -> Changeset {
    if old.isIntact, isIntact, let changes = loops.diff(old.storage, storage, itemID) {
      return changes
    }
    return Changeset(from: old.ids, to: ids) { $0 }
  }

  private var ids: [ID?] { (0..<count).map(id(at:)) }
}
