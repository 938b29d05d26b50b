/// How much each node holds. Tests make them tiny, so that a few elements reach every case.
@usableFromInline
package struct TreeShape: Sendable {
  /// Longer leaves make each edit copy more elements, and shorter ones take more memory.
  @usableFromInline let leafSize: Int
  @usableFromInline let branchSize: Int
  let bucketSize: Int

  @usableFromInline static let standard = TreeShape(leafSize: 16, branchSize: 32, bucketSize: 128)

  package init(leafSize: Int, branchSize: Int, bucketSize: Int) {
    (self.leafSize, self.branchSize, self.bucketSize) = (leafSize, branchSize, bucketSize)
  }

  /// The widths of a node below the root. The least is well under half, so that an element that
  /// comes and goes does not split and merge its leaf each time.
  @inlinable
  func widths(ofLeaf isLeaf: Bool) -> ClosedRange<Int> {
    isLeaf ? max(1, leafSize / 3)...leafSize : max(2, branchSize / 3)...branchSize
  }

  /// Cuts `count` things into as few runs of at most `size` as can be, all about as long.
  @usableFromInline
  static func runs(of count: Int, size: Int) -> [Range<Int>] {
    let runCount = max(1, (count + size - 1) / size)
    let (length, longer) = count.quotientAndRemainder(dividingBy: runCount)
    return (0..<runCount).map {
      ($0 * length + min($0, longer))..<(($0 + 1) * length + min($0 + 1, longer))
    }
  }
}
