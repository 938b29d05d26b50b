/// A stretch in which two versions of a tree share no leaf. Before it and after it they do.
@usableFromInline
struct UnsharedStretch<Element> {
  @usableFromInline let old: NodeRun<Element>
  @usableFromInline let new: NodeRun<Element>

  @inlinable
  init(old: NodeRun<Element>, new: NodeRun<Element>) {
    self.old = old
    self.new = new
  }
}

/// Nodes of one height that follow one another.
@usableFromInline
struct NodeRun<Element> {
  @usableFromInline let nodes: [TreeNode<Element>]
  /// Where their elements are in the whole tree.
  @usableFromInline let offsets: Range<Int>

  @inlinable
  init(_ nodes: [TreeNode<Element>], from start: Int) {
    self.nodes = nodes
    offsets = start..<nodes.reduce(start) { $0 + $1.count }
  }

  @inlinable var height: Int { nodes.first?.height ?? 0 }

  /// The same elements, in nodes that are no taller than `height`.
  @inlinable
  func lowered(to height: Int) -> NodeRun {
    guard self.height > height else { return self }
    let below = nodes.count == 1 ? nodes[0].children : nodes.flatMap { $0.children }
    return NodeRun(below, from: offsets.lowerBound).lowered(to: height)
  }
}

extension TreeNode {
  /// Where this tree and an earlier or a later version of it differ, in order.
  ///
  /// No edit changes the order of the nodes that it leaves alone, so those are in the same order in
  /// both, and each node between two of them can only be found between the same two.
  @inlinable
  func unsharedStretches(from old: TreeNode) -> [UnsharedStretch<Element>] {
    var stretches: [UnsharedStretch<Element>] = []
    func narrow(_ old: NodeRun<Element>, _ new: NodeRun<Element>, to height: Int) {
      let (old, new) = (old.lowered(to: height), new.lowered(to: height))
      var start = (old: old.offsets.lowerBound, new: new.offsets.lowerBound)
      var passed = (old: 0, new: 0)
      for gap in unsharedRanges(old.nodes.map { $0.stamp }, new.nodes.map { $0.stamp }) {
        for node in passed.old..<gap.old.lowerBound { start.old += old.nodes[node].count }
        for node in passed.new..<gap.new.lowerBound { start.new += new.nodes[node].count }
        passed = (gap.old.lowerBound, gap.new.lowerBound)
        let before = NodeRun(Array(old.nodes[gap.old]), from: start.old)
        let after = NodeRun(Array(new.nodes[gap.new]), from: start.new)
        if height == 0 {
          stretches.append(UnsharedStretch(old: before, new: after))
        } else {
          narrow(before, after, to: height - 1)
        }
      }
    }
    guard stamp != old.stamp else { return [] }
    narrow(NodeRun([old], from: 0), NodeRun([self], from: 0), to: min(old.height, height))
    return stretches
  }

  /// The leaves of some offsets, which must start and end where leaves do.
  @inlinable
  func leaves(at offsets: Range<Int>) -> NodeRun<Element> {
    var leaves: [TreeNode] = []
    func collect(_ node: TreeNode, from start: Int) {
      guard offsets.overlaps(start..<start + node.count) else { return }
      guard !node.isLeaf else { return leaves.append(node) }
      var start = start
      for child in node.children {
        collect(child, from: start)
        start += child.count
      }
    }
    collect(self, from: 0)
    return NodeRun(leaves, from: offsets.lowerBound)
  }
}

/// The runs of stamps that are in one list and not in the other, paired by their place.
@usableFromInline
func unsharedRanges(_ old: [Int], _ new: [Int]) -> [(old: Range<Int>, new: Range<Int>)] {
  let changes = Changeset(fromArray: old, to: new) { $0 }
  var (removed, inserted) = (changes.removed[...], changes.inserted[...])
  var ranges: [(old: Range<Int>, new: Range<Int>)] = []
  var end = (old: 0, new: 0)
  while !removed.isEmpty || !inserted.isEmpty {
    let shared = min((removed.first ?? .max) - end.old, (inserted.first ?? .max) - end.new)
    let start = (old: end.old + shared, new: end.new + shared)
    end = start
    while removed.first == end.old { end.old = removed.removeFirst() + 1 }
    while inserted.first == end.new { end.new = inserted.removeFirst() + 1 }
    ranges.append((start.old..<end.old, start.new..<end.new))
  }
  return ranges
}
