import ChairliftSupport

/// Says whether a scoped store still speaks for its child, and owns the work that its thunks start.
@MainActor
final class ChildLink {
  /// Cancelling this id ends that work.
  let id = SourceID()
  private let parent: ChildLink?
  private let hasChild: () -> Bool
  private var isClosed: Bool = false

  init(parent: ChildLink?, hasChild: @escaping () -> Bool = { true }) {
    self.parent = parent
    self.hasChild = hasChild
  }

  /// These two read the store's state, so ask only between mutations.
  var isPresent: Bool { hasChild() && parent?.isPresent != false }
  var isOpen: Bool { !isClosed && hasChild() && parent?.isOpen != false }

  func close() {
    isClosed = true
  }

  /// Makes `effect` end when this link, or one above it, does.
  func adopt<Output>(_ effect: Effect<Output>) -> Effect<Output> {
    .deferred { [self] _ in isOpen ? lineage.reduce(effect) { $0.holding($1.id) } : .none }
  }

  private var lineage: some Sequence<ChildLink> { sequence(first: self) { $0.parent } }
}
