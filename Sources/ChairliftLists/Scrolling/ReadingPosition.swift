import ChairliftDiff

/// Decides where to scroll so that an update leaves the reader where they were.
@MainActor
struct ReadingPosition {
  /// Nil if nothing was on screen.
  private(set) var target: ViewportTarget?
  /// Whether reaching the target moves the content offset. The update must then not be animated, or
  /// the rows would jump with the offset and slide back with the animation.
  private(set) var needsCorrection: Bool = false
  /// The rows that are held, in the new snapshot. It is only filled in while the list is off screen.
  private(set) var heldEntries: [Viewport.Entry] = []

  private var viewport: Viewport
  private let transition: Transition
  private let pages: AwaitedPages
  private let touched: ListSlot?

  init(
    _ viewport: Viewport, through transition: Transition, pages: AwaitedPages, touched: ListSlot?
  ) {
    (self.transition, self.pages, self.touched) = (transition, pages, touched)
    self.viewport = viewport

    let edge = followedEdge
    if edge == nil, let anchor = onlyAnchor {
      hold(anchor.slot, as: anchor.slot, at: anchor.offset)
      return
    }
    let needsRun = edge.map { pages.contains($0) } ?? true || !viewport.isOnScreen
    if needsRun { self.viewport.entries.removeAll { !transition.old.contains($0.slot) } }
    let run = needsRun ? anchorRun : nil
    if !viewport.isOnScreen {
      heldEntries = run?.map { Viewport.Entry(.row($0.destination), offset: $0.offset) } ?? []
    }
    if let edge, !(run?.first.map { isPushed($0, byPageAt: edge) } ?? false) {
      (target, needsCorrection) = edge == .start ? (.top, false) : (.bottom, true)
    } else if let anchor = run?.first {
      hold(.row(anchor.origin), as: .row(anchor.destination), at: anchor.offset)
    } else {
      holdWithoutRows()
    }
  }

  /// The end of the list that the reader is at and stays at, unless a page arrives there.
  private var followedEdge: ListEdge? {
    if transition.new.settings.isChat { return viewport.isAtBottom ? .end : nil }
    return viewport.isAtTop ? .start : nil
  }

  /// The first visible row, if they all follow one another and stay as they are. There is then no
  /// other to choose.
  private var onlyAnchor: Viewport.Entry? {
    guard transition.stages.isEmpty, !transition.changesLayout, viewport.isOnScreen else {
      return nil
    }
    var (first, previous): (Viewport.Entry?, RowPath?) = (nil, nil)
    for entry in viewport.entries {
      guard let path = entry.slot.path else { continue }
      guard entry.sidewaysOffset == nil else { return nil }
      if let previous, path != RowPath(section: previous.section, item: previous.item + 1),
        transition.old.rows(beyond: previous, step: 1, limit: 1) != [path]
      {
        return nil
      }
      (first, previous) = (first ?? entry, path)
    }
    return first.flatMap { transition.old.contains($0.slot) ? $0 : nil }
  }

  private var anchorRun: AnchorChoice.Run? {
    let choice = AnchorChoice(
      isChat: transition.new.settings.isChat, pages: pages.edges(receiving: transition.growth),
      length: viewport.height, successor: line(after:))
    let first = Array(
      viewport.entries.lazy.filter { $0.slot.path != nil }.prefix(AnchorChoice.decisiveCount))
    if viewport.isOnScreen, first.allSatisfy({ $0.sidewaysOffset == nil }) {
      let rows = transition.survivors(of: first, touched: touched)
      if choice.isDecided(by: rows) { return rows }
    }
    let plain = viewport.entries.filter { $0.slot.path != nil && $0.sidewaysOffset == nil }
    let lines = carouselLines
    let rows = transition.survivors(of: plain, touched: touched) + lines.compactMap(survivor)
    return choice.run(
      among: rows.sorted { $0.origin < $1.origin }, visibleCount: plain.count + lines.count)
  }

  /// One entry for each carousel on screen.
  private var carouselLines: [Viewport.Entry] {
    var seen: Set<Int> = []
    return viewport.entries.filter {
      $0.sidewaysOffset != nil && seen.insert($0.slot.section).inserted
    }
  }

  /// A carousel is one line, which stands for all its items, whichever come and go.
  private func survivor(ofCarousel entry: Viewport.Entry) -> AnchorChoice.Row? {
    let first = RowPath(section: entry.slot.section, item: 0)
    let section =
      transition.destination(ofSection: first.section)
      ?? transition.survivors(of: [entry], touched: nil).first?.destination.section
    guard let section, transition.new.sections[section].count > 0 else { return nil }
    return AnchorChoice.Row(
      origin: first, destination: RowPath(section: section, item: 0), offset: entry.offset,
      isSteady: transition.isSteady(.header(section: first.section)), isContent: true,
      startsGroup: false,
      isTouched: touched?.section == first.section)
  }

  private func line(after path: RowPath) -> (path: RowPath, group: RowPath)? {
    let (new, section) = (transition.new, transition.new.sections[path.section])
    let isCarousel = viewport.scrollsCarousels && section.style.isCarousel
    let last = isCarousel ? RowPath(section: path.section, item: section.count - 1) : path
    return new.rows(beyond: last, step: 1, limit: 1).first.map {
      ($0, RowPath(section: $0.section, item: $0.item - new[$0].offset))
    }
  }

  private func isPushed(_ anchor: AnchorChoice.Row, byPageAt edge: ListEdge) -> Bool {
    let (old, new) = (ContentRows(transition.old), ContentRows(transition.new))
    // The first page of an empty list has no reader to keep.
    guard pages.contains(edge), old.count > 0 else { return false }
    let above = new.count(before: anchor.destination) - old.count(before: anchor.origin)
    let below = new.count - old.count - above
    return pages.isPage(of: edge == .start ? above : below, at: edge)
  }

  /// Holds a header or a footer, or else shows what now follows the rows that have gone.
  private mutating func holdWithoutRows() {
    guard
      let first = viewport.entries.first(where: { $0.slot.path != nil }) ?? viewport.entries.first
    else { return }
    if first.slot.path == nil, transition.isSteady(first.slot),
      let slot = transition.destination(of: first.slot)
    {
      return hold(first.slot, as: slot, at: first.offset)
    }
    let gap = transition.gap(
      leftBy: first.slot.path ?? RowPath(section: first.slot.section, item: 0))
    target = transition.new.firstSlot(from: gap).map { .hold($0, offset: first.offset) } ?? end
    needsCorrection = true
  }

  /// Only a chat goes to whatever its bottom is by the time that the view is back.
  private var end: ViewportTarget {
    let new = transition.new
    if new.settings.isChat { return .bottom }
    let beyond = RowPath(section: new.sections.count, item: 0)
    return new.rows(beyond: beyond, step: -1, limit: 1).first.map { .hold(.row($0), offset: 0) }
      ?? .top
  }

  private mutating func hold(_ origin: ListSlot, as slot: ListSlot, at offset: Double) {
    target = .hold(slot, offset: offset)
    needsCorrection = viewport.isOnScreen && transition.changesAnything(above: origin, to: slot)
  }
}
