import ChairliftSupport

/// The owner of some of a store's work: its ids, its throttle windows and the state that it reads.
///
/// Scopes form a tree whose root is the store. One lasts only while it has work.
@MainActor
final class Scope {
  /// Children of different types never share a scope, though their ids may be equal.
  struct Name: Hashable {
    let id: AnyHashable
    let stateType: ObjectIdentifier
  }

  /// What parts are found by: a cancellation id, or with no id, being in the scope.
  @MainActor
  struct Key: @MainActor Hashable {
    let scope: Scope
    let id: EffectID?

    var isHeld: Bool { scope.holders[id] != nil }
    var holders: [Part] { scope.holders[id]?.values.map { $0.part } ?? [] }

    static func == (left: Key, right: Key) -> Bool {
      left.scope === right.scope && left.id == right.id
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(ObjectIdentifier(scope))
      hasher.combine(id)
    }
  }

  /// Unowned, as a part gives up its keys before it goes.
  private struct Holder {
    unowned let part: Part
  }

  /// When each throttled id may run again.
  var throttleWindows: [AnyHashable: Duration] = [:]
  /// How many times its child has gone.
  private(set) var lossCount: Int = 0

  private weak var parent: Scope?
  private let name: Name?
  /// Finds this scope's state in its parent's. The root's is given nothing.
  private let select: (Any) -> Any?
  /// Optional and unsafe only so that `deinit` can hand it on. All else is on the main actor.
  private nonisolated(unsafe) var children: [Name: Scope]? = [:]
  private var holders: [EffectID?: [Int: Holder]] = [:]
  /// False while an effect is ready for a child that an earlier part has yet to add.
  private var isPresent: Bool = false

  /// Creates a root.
  init(state: @escaping () -> Any) {
    name = nil
    select = { _ in .some(state()) }
  }

  private init(_ name: Name, in parent: Scope, select: @escaping (Any) -> Any?) {
    self.name = name
    self.parent = parent
    self.select = select
  }

  deinit {
    Disposal.free(&children)
  }

  var isRoot: Bool { name == nil }
  var hasChildren: Bool { children?.isEmpty == false }
  var membership: Key { Key(scope: self, id: nil) }

  func key(for id: some Hashable) -> Key {
    Key(scope: self, id: EffectID(id))
  }

  /// The scope's state now, or nil if its child is absent.
  var state: Any? {
    let path = Array(sequence(first: self, next: \.parent))
    guard path.last?.isRoot == true else { return nil }
    return path.reversed().reduce(.some(())) { $0.flatMap($1.select) }
  }

  /// The scope that `name` has, or a new one. The caller gives it work at once.
  func child(named name: Name, select: @escaping (Any) -> Any?) -> Scope {
    if let child = children?[name] { return child }
    let child = Scope(name, in: self, select: select)
    child.isPresent = child.state != nil
    children?[name] = child
    return child
  }

  func add(_ part: Part, for id: EffectID?) {
    holders[id, default: [:]][part.serial] = Holder(part: part)
  }

  func remove(_ part: Part, for id: EffectID?) {
    holders[id]?[part.serial] = nil
    if holders[id]?.isEmpty == true { holders[id] = nil }
    for scope in sequence(first: self, next: \.parent) {
      guard scope.holders.isEmpty, !scope.hasChildren else { return }
      scope.leaveParent()
    }
  }

  /// The work of each scope below this one whose child has just gone.
  func takeWorkOfGoneChildren() -> [Part] {
    var work: [Part] = []
    var unvisited = [(scope: self, state: state)]
    while let (scope, state) = unvisited.popLast() {
      for child in (scope.children ?? [:]).values {
        let childState = state.flatMap(child.select)
        if childState == nil, child.isPresent {
          child.lossCount += 1
          child.throttleWindows = [:]
          work += child.membership.holders
        }
        child.isPresent = childState != nil
        if child.hasChildren { unvisited.append((child, childState)) }
      }
    }
    return work
  }

  private func leaveParent() {
    if let name, parent?.children?[name] === self { parent?.children?[name] = nil }
  }
}
