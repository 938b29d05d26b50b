import ChairliftSupport

/// What an effect describes: a tree with one node for each operator. Launching it makes ``Part``s.
@usableFromInline
final class Plan {
  /// Makes this node's part, and changes the context into that of its children. A node that only
  /// changes the context makes none.
  typealias Make = @MainActor (inout EffectContext) -> Part?

  struct Node {
    let children: [Plan]
    let make: Make
  }

  /// Optional only so that `deinit` can hand it on.
  private(set) var node: Node?
  /// Whether it is sure to finish in the turn in which it starts, and to cancel nothing.
  let isInstant: Bool
  let hasLongLivedPart: Bool

  init(
    _ children: [Plan] = [], isInstant: Bool = false, isLongLived: Bool = false,
    make: @escaping Make
  ) {
    node = Node(children: children, make: make)
    self.isInstant = isInstant
    hasLongLivedPart = isLongLived || children.contains { $0.hasLongLivedPart }
  }

  deinit {
    Disposal.free(&node)
  }
}
