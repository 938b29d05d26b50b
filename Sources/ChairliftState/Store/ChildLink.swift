import ChairliftSupport

/// Says whether a scoped store still speaks for its child, and owns the work that its thunks start.
@MainActor
final class ChildLink {
  private let id = SourceID()
  private let parent: ChildLink?
  /// The state of a child that may go. Nil for a child that is always there.
  private let readChild: (() -> Any?)?
  private var isClosed: Bool = false

  init(parent: ChildLink?) {
    self.parent = parent
    readChild = nil
  }

  init<Child>(parent: ChildLink?, child: @escaping () -> Child?) {
    self.parent = parent
    readChild = { child().map { $0 as Any } }
  }

  /// Reads the store's state, so call it only between mutations.
  var isOpen: Bool {
    !isClosed && parent?.isOpen != false && readChild.map { $0() != nil } != false
  }

  func close() {
    isClosed = true
  }

  /// Makes `effect` end when this link does. A child that may go has ids of its own, too.
  func adopt<Output>(_ effect: Effect<Output>) -> Effect<Output> {
    let name = Scope.Name(id: id, stateType: ObjectIdentifier(Self.self))
    let owned = effect.owned(by: name, enters: readChild != nil) { [self] _ in
      isOpen ? readChild?() ?? () : nil
    }
    return parent?.adopt(owned) ?? owned
  }
}
