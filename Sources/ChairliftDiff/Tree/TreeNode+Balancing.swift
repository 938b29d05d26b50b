extension TreeNode where Element: Identifiable {
  @usableFromInline
  typealias LeafEdit = (_ leaf: inout TreeNode, _ offset: Int, _ index: inout TreeIndex) -> Void

  /// Has `edit` insert or remove one element in the leaf with `offset`, and then balances the
  /// tree, of which this is the root.
  @inlinable
  mutating func editLeaf(at offset: Int, index: inout TreeIndex, _ edit: LeafEdit) {
    descend(to: offset, index: &index, edit)
    if width > index.shape.widths(ofLeaf: isLeaf).upperBound {
      rename(to: index.addNode(under: TreeIndex.rootKey), index: &index)
      self = TreeNode(key: TreeIndex.rootKey, children: [self])
      split(child: 0, index: &index)
    } else if children.count == 1 {
      self = children[0]
      index.remove(node: key, from: TreeIndex.rootKey)
      rename(to: TreeIndex.rootKey, index: &index)
    }
  }

  @inlinable
  mutating func descend(to offset: Int, index: inout TreeIndex, _ edit: LeafEdit) {
    stamp = nextStamp()
    if isLeaf {
      edit(&self, offset, &index)
      count = items.count
      return
    }
    var (child, offset) = place(of: offset)
    count -= children[child].count
    children[child].descend(to: offset, index: &index, edit)
    count += children[child].count

    let widths = index.shape.widths(ofLeaf: children[child].isLeaf)
    if children[child].width < widths.lowerBound { child = merge(child: child, index: &index) }
    if children[child].width > widths.upperBound { split(child: child, index: &index) }
  }

  /// Gives a child's contents to its neighbour, and returns where that is now.
  @inlinable
  mutating func merge(child: Int, index: inout TreeIndex) -> Int {
    var gone = children.remove(at: child)
    let heir = max(0, child - 1)
    index.remove(node: gone.key, from: key)
    gone.rename(to: children[heir].key, index: &index)
    let (left, right) = child == 0 ? (gone, children[heir]) : (children[heir], gone)
    var items = left.items
    items.reserveCapacity(items.count + right.items.count)
    items += right.items
    children[heir] = TreeNode(key: gone.key, items: items, children: left.children + right.children)
    return heir
  }

  @inlinable
  mutating func split(child: Int, index: inout TreeIndex) {
    let whole = children[child]
    let half = whole.width / 2
    children[child] = TreeNode(
      key: whole.key, items: Array(whole.items.prefix(half)),
      children: Array(whole.children.prefix(half)))
    var rest = TreeNode(
      key: whole.key, items: Array(whole.items.dropFirst(half)),
      children: Array(whole.children.dropFirst(half)))
    rest.rename(to: index.addNode(under: key), index: &index)
    children.insert(rest, at: child + 1)
  }

  /// Takes another key, and tells the index that the node's contents are under that one.
  @inlinable
  mutating func rename(to newKey: NodeKey, index: inout TreeIndex) {
    for item in items.indices {
      index.move(hash: TreeIndex.hash(items[item].id), from: key, to: newKey)
    }
    for child in children { index.move(node: child.key, from: key, to: newKey) }
    key = newKey
  }
}
