/// Names a node within one list. Unlike its stamp, it stays the same when the node changes.
@usableFromInline
typealias NodeKey = UInt32

/// Says which leaves may hold an id, and the way to each from the root.
///
/// It holds only integers, so copying a part of it retains nothing, and it needs no offsets, which
/// every insertion would shift.
@usableFromInline
struct TreeIndex: Sendable {
  @inlinable static var rootKey: NodeKey { 0 }
  /// Odd, so that the keys take every value before they repeat, and large, so that they spread.
  static var keyStep: NodeKey { 0x9E37_79B9 }

  @usableFromInline let shape: TreeShape
  /// From the hash of an id to its leaf.
  private(set) var leaves = IntegerTrie()
  /// From each node but the root to its parent.
  private(set) var parents = IntegerTrie()
  var lastKey: NodeKey = rootKey

  @usableFromInline
  init(shape: TreeShape) {
    self.shape = shape
  }

  @inlinable
  static func hash(_ id: some Hashable) -> UInt32 { UInt32(bitPattern: IDHasher().hash(id)) }

  /// The first answer of `search`, which gets the way to each leaf that has `hash`, from the leaf up.
  @usableFromInline
  func search(hash: UInt32, _ search: ([NodeKey]) -> Int?) -> Int? {
    leaves.first(for: hash) { leaf in
      var path: [NodeKey] = []
      path.reserveCapacity(8)
      var key: NodeKey? = leaf
      while let node = key, node != Self.rootKey {
        path.append(node)
        key = parents.first(for: node) { $0 }
      }
      return search(path)
    }
  }

  @usableFromInline
  mutating func add(hash: UInt32, to leaf: NodeKey) {
    leaves.insert(IntegerTrie.Entry(key: hash, value: leaf), bucketSize: shape.bucketSize)
  }

  @usableFromInline
  mutating func remove(hash: UInt32, from leaf: NodeKey) {
    leaves.remove(IntegerTrie.Entry(key: hash, value: leaf), bucketSize: shape.bucketSize)
  }

  @usableFromInline
  mutating func move(hash: UInt32, from leaf: NodeKey, to other: NodeKey) {
    leaves.change(
      IntegerTrie.Entry(key: hash, value: leaf), to: other, bucketSize: shape.bucketSize)
  }

  @usableFromInline
  mutating func addNode(under parent: NodeKey) -> NodeKey {
    let key = unusedKey()
    parents.insert(IntegerTrie.Entry(key: key, value: parent), bucketSize: shape.bucketSize)
    return key
  }

  @usableFromInline
  mutating func remove(node: NodeKey, from parent: NodeKey) {
    parents.remove(IntegerTrie.Entry(key: node, value: parent), bucketSize: shape.bucketSize)
  }

  @usableFromInline
  mutating func move(node: NodeKey, from parent: NodeKey, to other: NodeKey) {
    parents.change(
      IntegerTrie.Entry(key: node, value: parent), to: other, bucketSize: shape.bucketSize)
  }

  private mutating func unusedKey() -> NodeKey {
    repeat {
      lastKey &+= Self.keyStep
    } while lastKey == Self.rootKey || parents.first(for: lastKey, { $0 }) != nil
    return lastKey
  }
}

// MARK: - Building a whole tree

extension TreeIndex {
  /// The nodes of one level: each one's key, and its part of the elements or of the level below.
  @usableFromInline
  typealias Level = [(key: NodeKey, contents: Range<Int>)]

  /// Plans a tree for some elements and indexes it. Returns its levels, from the leaves to the root.
  @usableFromInline
  mutating func layOut(_ hashes: SortedHashes) -> [Level] {
    var levels = [level(over: hashes.entries.count, size: shape.leafSize)]
    var links: [IntegerTrie.Entry] = []
    while let below = levels.last, below.count > 1 {
      levels.append(level(over: below.count, size: shape.branchSize))
      links += zip(below, Self.owners(in: levels[levels.count - 1])).map {
        IntegerTrie.Entry(key: $0.key, value: $1)
      }
    }
    let owners = Self.owners(in: levels[0])
    let entries = hashes.entries.map {
      IntegerTrie.Entry(key: $0.key, value: owners[Int($0.value)])
    }
    leaves = IntegerTrie(sorted: entries[...], bucketSize: shape.bucketSize)
    parents = IntegerTrie(sorted: links.sortedByKey()[...], bucketSize: shape.bucketSize)
    return levels
  }

  private mutating func level(over count: Int, size: Int) -> Level {
    let runs = TreeShape.runs(of: count, size: size)
    return runs.map { (runs.count == 1 ? Self.rootKey : unusedKey(), $0) }
  }

  private static func owners(in level: Level) -> [NodeKey] {
    level.flatMap { repeatElement($0.key, count: $0.contents.count) }
  }
}
