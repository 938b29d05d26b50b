import ChairliftDiff

/// How far each carousel is scrolled sideways, also while it is off screen.
@MainActor
struct CarouselPlaces {
  /// By section, the items that could last be seen. Each entry's `offset` is a sideways one.
  private var visibleItems: [Int: [Viewport.Entry]] = [:]
  /// The sections whose views are not where they should be.
  private var unrestored: Set<Int> = []

  var needsRestoring: Bool { !unrestored.isEmpty }

  /// The first item that a carousel shows, and its offset.
  func firstItem(inSection section: Int) -> Viewport.Entry? {
    visibleItems[section]?.first
  }

  mutating func record(_ entries: [Viewport.Entry]) {
    var items: [Viewport.Entry] = []
    for entry in entries {
      if let offset = entry.sidewaysOffset {
        items.append(Viewport.Entry(entry.slot, offset: offset))
      }
    }
    guard !items.isEmpty else { return }
    visibleItems.merge(Dictionary(grouping: items, by: \.slot.section)) { $1 }
  }

  /// Follows the items through an update. Returns whether a carousel on screen must be corrected.
  mutating func follow(_ transition: Transition, onScreen: Set<Int>, pages: AwaitedPages) -> Bool {
    guard !transition.stages.isEmpty || transition.changesLayout else { return false }
    let earlier = (visibleItems: visibleItems, unrestored: unrestored)
    (visibleItems, unrestored) = ([:], [])
    var needsCorrection = false
    for (section, entries) in earlier.visibleItems {
      let old = entries.filter { transition.old.contains($0.slot) }
      guard let new = relocating(old, through: transition, pages: pages), let first = new.first
      else { continue }
      let isShifted = first.slot.path?.item != old.first?.slot.path?.item
      needsCorrection = needsCorrection || isShifted && onScreen.contains(section)
      if isShifted || onScreen.contains(section) || earlier.unrestored.contains(section) {
        unrestored.insert(first.slot.section)
      } else if Self.isAtStart(new), !pages.contains(.start, carousel: section) {
        continue
      }
      visibleItems[first.slot.section] = new
    }
    return needsCorrection
  }

  /// For when the host has rewound its carousels, or laid them out afresh.
  mutating func invalidate() {
    unrestored.formUnion(visibleItems.filter { !Self.isAtStart($0.value) }.keys)
  }

  /// The first item of each carousel that the host must scroll.
  mutating func takeUnrestored() -> [Viewport.Entry] {
    defer { unrestored = [] }
    return unrestored.sorted().compactMap(firstItem)
  }

  private static func isAtStart(_ entries: [Viewport.Entry]) -> Bool {
    entries.first.map { $0.slot.path?.item == 0 && $0.offset >= 0 } ?? true
  }

  /// The items that will have the same offsets after the update, or nil if the carousel has gone.
  private func relocating(
    _ entries: [Viewport.Entry], through transition: Transition, pages: AwaitedPages
  )
    -> [Viewport.Entry]?
  {
    guard let first = entries.first?.slot.path else { return nil }
    let own = transition.destination(ofSection: first.section)
    let anchor = anchor(among: entries, in: own, through: transition, pages: pages)
    guard let section = own ?? anchor?.destination.section,
      transition.new.sections[section].style.isCarousel
    else { return nil }
    let gap = transition.gap(leftBy: first)
    var start =
      anchor.map { first.item + $0.destination.item - $0.origin.item }
      ?? (gap.section == section ? gap.item : 0)
    // Like a list at its top, a carousel at its start shows new first items.
    if Self.isAtStart(entries), !pages.isPage(of: start, at: .start, carousel: first.section) {
      start = 0
    }
    let items = 0..<transition.new.sections[section].count
    return zip(min(start, items.count - 1)..., entries).filter { items.contains($0.0) }.map {
      Viewport.Entry(.row(RowPath(section: section, item: $0)), offset: $1.offset)
    }
  }

  private func anchor(
    among entries: [Viewport.Entry], in section: Int?, through transition: Transition,
    pages: AwaitedPages
  ) -> AnchorChoice.Row? {
    let carousel = entries.first?.slot.section
    guard pages.contains(.start, carousel: carousel) || !Self.isAtStart(entries) else { return nil }
    let edges = pages.edges(receiving: transition.growth, carousel: carousel)
    let choice = AnchorChoice(isChat: false, pages: edges, length: nil) {
      (RowPath(section: $0.section, item: $0.item + 1), RowPath(section: $0.section, item: 0))
    }
    let rows = transition.survivors(of: entries, touched: nil).filter {
      $0.destination.section == section ?? $0.destination.section
    }
    return choice.run(among: rows, visibleCount: entries.count)?.first
  }
}
