import ChairliftSupport

/// The links of a ``Part``. Children are a linked list, so that each change takes constant time.
@MainActor
class TreeNode {
  @exclusivity(unchecked) private(set) final var firstChild: Part?
  @exclusivity(unchecked) private final var next: Part?
  // Unowned, because the two links above own every part that is in a tree.
  @exclusivity(unchecked) private(set) final unowned var parent: Part?
  @exclusivity(unchecked) private(set) final unowned var lastChild: Part?
  @exclusivity(unchecked) private(set) final unowned var previous: Part?

  deinit {
    Disposal.free(&firstChild)
    Disposal.free(&next)
  }

  final var children: [Part] {
    firstChild.map { Array(sequence(first: $0) { $0.next }) } ?? []
  }

  fileprivate final func link(_ left: Part?, _ right: Part?) {
    if let left { left.next = right } else { firstChild = right }
    if let right { right.previous = left } else { lastChild = left }
  }

  final func removeFromParent() {
    parent?.link(previous, next)
    (parent, previous, next) = (nil, nil, nil)
  }

  fileprivate final func adopt(by parent: Part) {
    self.parent = parent
  }
}

extension Part {
  /// This part and its ancestors, nearest first.
  final var lineage: some Sequence<Part> { sequence(first: self) { $0.parent } }

  /// Adds a child at the end, or before `sibling`.
  final func append(_ child: Part, before sibling: Part? = nil) {
    child.adopt(by: self)
    link(sibling == nil ? lastChild : sibling?.previous, child)
    link(child, sibling)
  }

  final func replace(with child: Part) {
    child.removeFromParent()
    parent?.append(child, before: self)
    removeFromParent()
  }
}
