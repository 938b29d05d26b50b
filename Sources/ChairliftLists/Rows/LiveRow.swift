/// A row, header or footer that has been built, and that the driver keeps up to date.
///
/// It stays live for as long as a host holds it, and follows its identity through every update.
/// So a host keeps one with each view and never looks anything up by an old position.
@MainActor
public final class LiveRow: Hashable {
  // Each update goes over every live row several times, so checking each access to these for an
  // overlap would add a twentieth to it. None of them is changed while it is being read.

  /// Where the row is now, or nil once it has left the list.
  @exclusivity(unchecked) public internal(set) var slot: ListSlot?
  /// The id of the row's item, or a static row's `scrollID`.
  public var id: AnyHashable? { erasedID?.hashable }
  /// The row's height in points, or nil if it sizes itself.
  @exclusivity(unchecked) public internal(set) var height: Double?
  /// What to draw around the row's elements. The row is patched when this changes.
  @exclusivity(unchecked) public internal(set) var marks = RowMarks()

  /// What to draw. Controls in it show what the user entered until the state answers.
  @exclusivity(unchecked) package internal(set) var node = Node(kind: .group([]))
  @exclusivity(unchecked) var erasedID: ErasedID?
  /// The fields in which the last build replaced what the user had entered.
  @exclusivity(unchecked) var lastRewrites: [ControlPath: Caret.Rewrite] = [:]
  @exclusivity(unchecked) var hasBusyButton: Bool = false
  @exclusivity(unchecked) var traits: [RowTrait] = [] {
    didSet { watchesVisibility = traits.contains(where: \.watchesVisibility) }
  }
  /// Whether it has anything to do when it comes near the screen, appears or goes.
  @exclusivity(unchecked) private(set) var watchesVisibility: Bool = false
  /// The content's generation when the row was last built, or 0 until then.
  @exclusivity(unchecked) var generation: Int = 0

  init(slot: ListSlot?) {
    self.slot = slot
  }

  /// The kind of view that the row needs. It is nil for every row made of elements.
  public var kind: AnyHashable? { node.native?.kind }

  /// Whether selecting the row does anything.
  public var isSelectable: Bool {
    (handles(.select) || marks.selection != nil) && !node.style.isDisabled
  }

  /// Whether it has an id, which an item's row always has.
  package var isItem: Bool { erasedID != nil }

  /// The command that its delete control runs.
  package var deletion: RowAction? { traits.deletion }

  /// The commands that a swipe from `edge` offers.
  public func swipeActions(_ edge: RowAction.Edge) -> [RowAction] { actions(on: .swipe(edge)) }

  /// The commands of the context menu.
  public var menuActions: [RowAction] { actions(on: .menu) }

  /// The commands of both swipes and the menu, for a host that has one way to offer them. One that
  /// several of those offer comes once.
  public var allActions: [RowAction] {
    var seen: Set<[AnyHashable]> = []
    return (swipeActions(.trailing) + swipeActions(.leading) + menuActions).filter {
      seen.insert([$0.title, $0.namesakes.rank]).inserted
    }
  }

  /// Rows are equal when they are the same object.
  public nonisolated static func == (left: LiveRow, right: LiveRow) -> Bool { left === right }

  /// Hashes the object's identity.
  public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// For a row that has left the list, or whose list has left its window.
  func dropClosures() {
    traits = []
    node.dropClosures()
  }

  /// The control at `path`, unless it is disabled, or it or the row has gone.
  func enabledControl(at path: ControlPath) -> Node? {
    guard slot != nil, let control = node.control(at: path) else { return nil }
    return control.style.isDisabled ? nil : control
  }

  /// Why a field's text differs from what its view has.
  package func rewrite(at path: ControlPath) -> Caret.Rewrite {
    lastRewrites[path] ?? .appsOwn
  }

  func hasEnabledField(at path: ControlPath) -> Bool { enabledControl(at: path)?.field != nil }

  func handles(_ event: RowEvent) -> Bool {
    traits.contains { if case .handler(event, _) = $0 { true } else { false } }
  }

  /// Runs the handlers that the row has now, whenever it is called. It is nil if there are none.
  func handler(for event: RowEvent) -> (() -> Void)? {
    let handlers: [() -> Void] = traits.compactMap {
      if case .handler(event, let run) = $0 { run } else { nil }
    }
    return handlers.isEmpty ? nil : { for run in handlers { run() } }
  }

  func actions(on gesture: RowGesture) -> [RowAction] {
    guard !node.style.isDisabled else { return [] }
    var actions: [RowAction] = traits.compactMap {
      if case .action(let action) = $0, action.gesture == gesture { action } else { nil }
    }
    for indices in Dictionary(grouping: actions.indices, by: { actions[$0].title }).values {
      for (rank, index) in indices.enumerated() { actions[index].namesakes = (rank, indices.count) }
    }
    return actions
  }

  /// The newest version of a command. If others of its title have come or gone, there is no telling
  /// which one it is, and so there is none.
  func newest(_ action: RowAction) -> RowAction? {
    guard slot != nil else { return nil }
    return actions(on: action.gesture).first {
      $0.title == action.title && $0.namesakes == action.namesakes
    }
  }
}
