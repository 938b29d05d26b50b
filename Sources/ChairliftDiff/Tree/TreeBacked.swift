/// An ``IdentifiedList``, as code sees it that does not know its elements to be `Identifiable`.
@usableFromInline
package protocol TreeBacked<Element>: RandomAccessCollection where Index == Int {
  var untypedRoot: Any { get }

  /// Nil also for an id of another type.
  func index(ofUntypedID id: Any) -> Int?
  mutating func insert(_ element: Element, at index: Int) -> (inserted: Bool, index: Int)
  mutating func remove(at index: Int) -> Element
}

extension Collection {
  /// The tree, if this is an ``IdentifiedList``.
  @inlinable
  package var tree: TreeNode<Element>? {
    // A cast to `any TreeBacked<Element>` would take microseconds.
    (self as? any TreeBacked).flatMap { $0.untypedRoot as? TreeNode<Element> }
  }
}

extension IdentifiedList: TreeBacked {
  @usableFromInline package var untypedRoot: Any { root }

  @usableFromInline
  package func index(ofUntypedID id: Any) -> Int? {
    (id as? Element.ID).flatMap(index(of:))
  }

  /// How many elements at the start and at the end are known to be the same in an earlier value.
  package func sharedEnds(withUntyped old: Any) -> (head: Int, tail: Int) {
    guard let old = old as? IdentifiedList else { return (0, 0) }
    let stretches = root.unsharedStretches(from: old.root)
    guard let first = stretches.first, let last = stretches.last else { return (count, 0) }
    return (first.new.offsets.lowerBound, count - last.new.offsets.upperBound)
  }
}
