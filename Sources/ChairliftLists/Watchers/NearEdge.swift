/// A near-edge handler whose edge is near.
@MainActor
struct NearEdge {
  struct Key: Hashable {
    /// An offset, since ids may repeat. Nil for the whole list.
    var section: Int?
    let edge: ListEdge
    /// Tells apart the handlers of one edge.
    let rank: Int
  }

  let key: Key
  let handler: EdgeHandler
  let scope: EdgeScope
  /// The section, if the handler's pages go into a carousel.
  let carousel: Int?

  /// `probes` says whether a handler of a list that is one carousel counts as near wherever that is
  /// scrolled to. It is given the number of items.
  static func all(in viewport: Viewport, of snapshot: Snapshot, probes: (Key, Int) -> Bool)
    -> [NearEdge]
  {
    guard viewport.isOnScreen else { return [] }
    let sections = snapshot.sections
    lazy var slots = viewport.entries.map(\.slot).filter(snapshot.contains)
    let first = viewport.entries.first { snapshot.contains($0.slot) }
    let last = viewport.entries.last { snapshot.contains($0.slot) }
    let lower = viewport.isAtTop ? 0 : first?.slot.section ?? 0
    let upper = viewport.isAtBottom ? sections.count : last.map { $0.slot.section + 1 } ?? 0
    var near: [NearEdge] = []
    if !snapshot.settings.edgeHandlers.isEmpty {
      let lone = viewport.scrollsCarousels ? snapshot.loneCarousel : nil
      let scope = EdgeScope(
        snapshot: snapshot, sections: sections.indices,
        foldsCarousels: viewport.scrollsCarousels && lone == nil)
      let loneCount = slots.first { $0.section == lone }.map { sections[$0.section].count }
      near = edges(snapshot.settings.edgeHandlers, section: nil, scope: scope, carousel: lone)
        .filter { edge in
          loneCount.map { probes(edge.key, $0) } == true
            || scope.isNear(edge.handler, visible: slots)
        }
    }
    for section in lower..<max(lower, upper) where !sections[section].details.edgeHandlers.isEmpty {
      let scope = EdgeScope(
        snapshot: snapshot, sections: section..<section + 1, foldsCarousels: false)
      let carousel = viewport.scrollsCarousels && sections[section].style.isCarousel ? section : nil
      near += edges(
        sections[section].details.edgeHandlers, section: section, scope: scope, carousel: carousel
      )
      .filter { scope.isNear($0.handler, visible: slots) }
    }
    return near
  }

  private static func edges(
    _ handlers: [EdgeHandler], section: Int?, scope: EdgeScope, carousel: Int?
  ) -> [NearEdge] {
    handlers.enumerated().map { index, handler in
      let key = Key(
        section: section, edge: handler.edge,
        rank: handlers[..<index].count { $0.edge == handler.edge })
      return NearEdge(key: key, handler: handler, scope: scope, carousel: carousel)
    }
  }
}

extension Snapshot {
  /// The only section with lazy rows, if that is a carousel and little else is beside it.
  fileprivate var loneCarousel: Int? {
    var (carousel, otherRows) = (Int?.none, 0)
    for (index, section) in sections.enumerated() where !section.details.isFixture {
      if carousel == nil, section.style.isCarousel, section.count > 0 {
        carousel = index
        continue
      }
      otherRows += section.count
      if section.rows.hasLazyGroup || otherRows > 2 { return nil }
    }
    return carousel
  }
}
