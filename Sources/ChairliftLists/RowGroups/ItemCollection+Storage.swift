import ChairliftDiff

extension ItemCollection.Storage {
  @inlinable
  subscript(offset: Int) -> Item {
    @inline(__always) get {
      switch self {
      case .array(let items): items[offset]
      case .tree(_, _, let itemAt), .other(_, _, let itemAt): itemAt(offset)
      case .ids: preconditionFailure("A skeleton has no items.")
      }
    }
  }

  @inlinable
  @inline(__always)
  func ids(at offsets: [Int], itemID: (Item) -> ID) -> [ID] {
    switch self {
    case .array(let items): offsets.map { itemID(items[$0]) }
    case .tree, .other: offsets.map { itemID(self[$0]) }
    case .ids(let ids): offsets.compactMap { ids[$0] }
    }
  }

  /// Nil unless the collection is known to be a value.
  @inlinable
  var fingerprint: Fingerprint? {
    switch self {
    case .array(let items):
      // The address is only compared. An array that is held twice is copied before it is written.
      items.withContiguousStorageIfAvailable {
        Fingerprint(type: Self.self, mark: Int(bitPattern: $0.baseAddress))
      }
    case .tree(let root, _, _): Fingerprint(type: Self.self, mark: -root.stamp)
    case .other, .ids: nil
    }
  }

  @inlinable
  init<Items: RandomAccessCollection<Item>>(_ items: Items) {
    if Items.self == [Item].self {
      self = .array(items as! [Item])
    } else if let root = items.tree {
      self = .tree(root, list: items) { root[$0] }
    } else {
      self = .other(
        items, liveCount: { items.count },
        itemAt: { items[items.index(items.startIndex, offsetBy: $0)] })
    }
  }
}
