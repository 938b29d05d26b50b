import ChairliftDiff

/// A scroll that the app has asked for, and where it leads in the snapshot on show.
@MainActor
struct RequestedScroll {
  let destination: ScrollDestination
  /// Set if an option asked for it.
  let key: ScrollRequest.Key?
  var isAnimated: Bool
  private(set) var target: ViewportTarget

  /// Fails if the row or section is not there. Finding a row may read every id.
  init?(
    to destination: ScrollDestination, in snapshot: Snapshot, key: ScrollRequest.Key?,
    isAnimated: Bool
  ) {
    (self.destination, self.key, self.isAnimated) = (destination, key, isAnimated)
    switch destination.kind {
    case .top: target = .top
    case .bottom: target = .bottom
    case .row(let id, let section, let placement):
      guard let path = snapshot.path(of: id, in: section) else { return nil }
      target = .reveal(.row(path), placement)
    case .section(let id):
      guard let index = snapshot.sections.firstIndex(where: { $0.id == id }) else { return nil }
      target =
        snapshot.firstSlot(from: RowPath(section: index, item: 0)).map { .reveal($0, .top) }
        ?? .bottom
    }
  }

  /// Whether it is for a section, or for an option's bottom, whose rows have yet to load.
  func isEarly(for snapshot: Snapshot) -> Bool {
    switch destination.kind {
    case .top, .row: false
    case .bottom: key != nil && ContentRows(snapshot).count == 0
    case .section(let id):
      snapshot.sections.firstIndex { $0.id == id }.map {
        ContentRows(snapshot).count(inSection: $0)
      } == 0
    }
  }

  /// Whether the view is there, or as near as the content allows.
  func isReached(in viewport: Viewport) -> Bool {
    guard !viewport.isAtBottom, case .reveal(let slot, _) = target else {
      return viewport.isAtBottom
    }
    return viewport.entries.contains { $0.slot == slot && abs($0.offset) < 1 }
  }

  /// The same scroll after an update, or nil if its row has gone.
  func following(_ transition: Transition, pages: AwaitedPages) -> RequestedScroll? {
    if case .section = destination.kind {
      return RequestedScroll(to: destination, in: transition.new, key: key, isAnimated: isAnimated)
    }
    var scroll = self
    // A scroll to an end stops short of a page that it set off, or it would load them all.
    let edge: ListEdge? = target == .top ? .start : target == .bottom ? .end : nil
    if let edge, pages.edges(receiving: transition.growth).contains(edge),
      let path = ContentRows(transition.old).outermost(
        at: edge, in: transition.old.sections.indices)
    {
      scroll.target = .reveal(.row(path), edge == .start ? .top : .bottom)
    }
    guard case .reveal(let slot, let placement) = scroll.target else { return scroll }
    guard let path = slot.path, let moved = transition.destinations(of: [path])[0] else {
      return nil
    }
    scroll.target = .reveal(.row(moved), placement)
    return scroll
  }
}
