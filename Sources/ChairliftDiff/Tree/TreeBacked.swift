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
