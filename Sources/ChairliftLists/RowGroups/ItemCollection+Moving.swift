import ChairliftDiff

/// The collection as it looks once a dragged row has been dropped.
extension ItemCollection {
  func removing(at offset: Int) -> ItemCollection {
    guard var list = identifiedList else { return editing { $0.remove(at: offset) } }
    _ = list.remove(at: offset)
    return replacing(with: list)
  }

  func inserting(_ item: Item, at offset: Int) -> ItemCollection {
    // Two sections may each have a row of one id, and a tree refuses the second.
    guard var list = identifiedList, list.insert(item, at: offset).inserted else {
      return editing { $0.insert(item, at: offset) }
    }
    return replacing(with: list)
  }

  private var identifiedList: (any TreeBacked<Item>)? {
    if case .tree(_, let list, _) = storage { list as? any TreeBacked<Item> } else { nil }
  }

  private func replacing(with list: some TreeBacked<Item>) -> ItemCollection {
    ItemCollection(
      Storage(list), count: list.count, itemID: itemID, hasOwnIDs: hasOwnIDs, loops: loops)
  }

  private func editing(_ edit: (inout [Item]) -> Void) -> ItemCollection {
    var items =
      if case .array(let items) = storage { items } else {
        (0..<count).compactMap { withItem(at: $0) { $0 } }
      }
    edit(&items)
    return ItemCollection(items, itemID: itemID)
  }
}
