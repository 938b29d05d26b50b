import Synchronization

/// A node of a counted B+ tree: a leaf of elements, or a branch of nodes that are all as tall.
///
/// It is a plain value. Arrays copy on write, so two versions of a tree share whatever is off the
/// path to a change, and stamps say which parts those are.
@usableFromInline
package struct TreeNode<Element> {
  @usableFromInline var items: [Element]
  @usableFromInline var children: [TreeNode]
  /// The number of elements in and under it.
  @usableFromInline package var count: Int
  @usableFromInline var key: NodeKey
  /// Renewed by every change. Two nodes with one stamp have the very same elements.
  @usableFromInline package var stamp: Int = nextStamp()

  @inlinable
  init(key: NodeKey, items: [Element] = [], children: [TreeNode] = []) {
    self.key = key
    self.items = items
    self.children = children
    count = children.reduce(items.count) { $0 + $1.count }
  }

  @inlinable
  init(_ elements: [Element], levels: [TreeIndex.Level]) {
    var nodes = levels[0].map { TreeNode(key: $0.key, items: Array(elements[$0.contents])) }
    for level in levels.dropFirst() {
      nodes = level.map { TreeNode(key: $0.key, children: Array(nodes[$0.contents])) }
    }
    self = nodes[0]
  }

  @inlinable var isLeaf: Bool { children.isEmpty }
  @inlinable var width: Int { items.count + children.count }
  @inlinable var height: Int { isLeaf ? 0 : children[0].height + 1 }

  @inlinable
  package subscript(offset: Int) -> Element {
    if isLeaf { return items[offset] }
    let place = place(of: offset)
    return children[place.child][place.offset]
  }

  /// The child that has an offset, and the offset within it. The end belongs to the last child.
  @inlinable
  func place(of offset: Int) -> (child: Int, offset: Int) {
    var place = (child: 0, offset: offset)
    while place.child < children.count - 1, place.offset >= children[place.child].count {
      place = (place.child + 1, place.offset - children[place.child].count)
    }
    return place
  }

  /// The offset of the first match in the leaf at the end of `path`, which lists keys from it up.
  @inlinable
  func offset(along path: ArraySlice<NodeKey>, where isMatch: (Element) -> Bool) -> Int? {
    guard let next = path.last else { return items.firstIndex(where: isMatch) }
    var start = 0
    for child in children.indices {
      if children[child].key == next {
        return children[child].offset(along: path.dropLast(), where: isMatch).map { start + $0 }
      }
      start += children[child].count
    }
    return nil
  }

  /// Takes an element out so that it can be changed in place. Until it is given back, the counts
  /// are as if it were there.
  @inlinable
  mutating func lend(at offset: Int) -> Element {
    stamp = nextStamp()
    if isLeaf { return items.remove(at: offset) }
    let place = place(of: offset)
    return children[place.child].lend(at: place.offset)
  }

  @inlinable
  mutating func giveBack(_ element: consuming Element, at offset: Int) {
    if isLeaf { return items.insert(element, at: offset) }
    let place = place(of: offset)
    children[place.child].giveBack(element, at: place.offset)
  }
}

extension TreeNode: Sendable where Element: Sendable {}

private let lastStamp = Atomic<Int>(0)

/// A number that no node in the process has had.
@usableFromInline
func nextStamp() -> Int {
  lastStamp.wrappingAdd(1, ordering: .relaxed).newValue
}
