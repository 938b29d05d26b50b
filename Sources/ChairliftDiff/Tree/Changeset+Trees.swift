extension Changeset {
  /// Compares two trees, and reads only the leaves that they do not share.
  ///
  /// What they share stays where it is, so whatever has passed from one side of it to the other moves.
  @inlinable
  @inline(__always)
  package init<Element, ID: Hashable>(
    from old: TreeNode<Element>, to new: TreeNode<Element>, id: (Element) -> ID,
    isUpdated: (Element, Element) -> Bool
  ) {
    let stretches = new.stretchesToCompare(from: old)
    let before = stretches.map { LeafReader($0.old) }
    let after = stretches.map { LeafReader($0.new) }
    // Each stretch is diffed as a section is, and so is what passes between them.
    var rows = RowChanges()
    for stretch in stretches.indices {
      let (old, new) = (before[stretch], after[stretch])
      let changes = Changeset(
        oldCount: old.count, newCount: new.count,
        oldID: { old.read(at: $0, id) }, newID: { new.read(at: $0, id) },
        isUpdated: { from, to in
          old.read(at: from) { old in new.read(at: to) { isUpdated(old, $0) } }
        },
        isIdentical: { _, _, _ in false })
      let start = RowPath(section: stretch, item: 0)
      rows.add(changes, from: start, to: start)
    }
    if stretches.count > 1 {
      let (left, arrived) = (rows.removed, rows.inserted)
      rows.joinMoves(
        removedID: { before[left[$0].section].read(at: left[$0].item, id) },
        insertedID: { after[arrived[$0].section].read(at: arrived[$0].item, id) },
        isUpdated: {
          isUpdated(before[$0.from.section][$0.from.item], after[$0.to.section][$0.to.item])
        })
    }
    self.init(
      flattening: rows, oldStarts: stretches.map { $0.old.offsets.lowerBound },
      newStarts: stretches.map { $0.new.offsets.lowerBound })
  }

  @usableFromInline
  init(flattening rows: RowChanges, oldStarts: [Int], newStarts: [Int]) {
    func flattened(_ moves: [Move<RowPath>]) -> [Move<Int>] {
      moves.map {
        Move(
          from: oldStarts[$0.from.section] + $0.from.item, to: newStarts[$0.to.section] + $0.to.item
        )
      }
      .sorted { $0.to < $1.to }
    }
    self.init(
      removed: rows.removed.map { oldStarts[$0.section] + $0.item },
      inserted: rows.inserted.map { newStarts[$0.section] + $0.item },
      moved: flattened(rows.moved), updated: flattened(rows.updated))
  }
}

extension TreeNode {
  /// The unshared stretches. If little is shared between them, they are one, to be diffed flat.
  @inlinable
  func stretchesToCompare(from old: TreeNode) -> [UnsharedStretch<Element>] {
    let stretches = unsharedStretches(from: old)
    guard stretches.count > 1, let first = stretches.first, let last = stretches.last else {
      return stretches
    }
    let before = first.old.offsets.lowerBound..<last.old.offsets.upperBound
    let after = first.new.offsets.lowerBound..<last.new.offsets.upperBound
    let unshared = stretches.reduce(0) { $0 + $1.old.offsets.count + $1.new.offsets.count }
    guard 2 * unshared >= before.count + after.count else { return stretches }
    return [UnsharedStretch(old: old.leaves(at: before), new: leaves(at: after))]
  }
}
