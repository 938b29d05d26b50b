/// The scrolls that the app has asked for, from the asking until the view is seen to be there.
@MainActor
struct ScrollRequests {
  /// A scroll that waits for a window, or is still gliding.
  private(set) var unfinished: RequestedScroll?
  /// From `scroll(to:)`. It waits for an absent row only while the list is off screen.
  private var direct: (destination: ScrollDestination, isAnimated: Bool)?
  /// A scroll that was made before its rows had loaded. It is made again while the reader is there.
  private var early: RequestedScroll?
  private var served: Set<ScrollRequest.Key> = []
  /// Destinations that were looked for in vain. Only rows that arrive need to be read for these.
  private var absent: Set<ScrollDestination.Kind> = []

  mutating func add(_ destination: ScrollDestination, animated: Bool) {
    direct = (destination, animated)
  }

  mutating func finish() {
    unfinished = nil
  }

  /// The user has taken over, or the host has gone somewhere itself.
  mutating func abandon() {
    (unfinished, early) = (nil, nil)
    if let kind = direct?.destination.kind, absent.contains(kind) { direct = nil }
  }

  /// For when rows have changed sections with no transition.
  mutating func forgetAbsences() {
    absent = []
  }

  /// Takes up what an update asks for, and returns whether that is a new scroll. The last one wins.
  mutating func follow(_ transition: Transition, pages: AwaitedPages, from viewport: Viewport)
    -> Bool
  {
    if isIdle, transition.new.settings.scrollRequests.isEmpty { return false }
    let earlier = unfinished ?? early.flatMap { $0.isReached(in: viewport) ? $0 : nil }
    // Off screen, a scroll has set off no page.
    unfinished = earlier?.following(transition, pages: viewport.isOnScreen ? pages : AwaitedPages())
    if unfinished == nil, let earlier { askAgain(for: earlier) }

    let next = findNext(after: transition)
    if viewport.isOnScreen || next != nil { direct = nil }
    unfinished = next ?? unfinished
    early = unfinished.flatMap { $0.isEarly(for: transition.new) ? $0 : nil }
    early?.isAnimated = false
    return next != nil
  }

  private var isIdle: Bool {
    unfinished == nil && direct == nil && early == nil && served.isEmpty && absent.isEmpty
  }

  /// Its row has gone before the view got there, and may come back.
  private mutating func askAgain(for scroll: RequestedScroll) {
    if let key = scroll.key {
      served.remove(key)
    } else if direct == nil {
      direct = (scroll.destination, scroll.isAnimated)
    }
  }

  private mutating func findNext(after transition: Transition) -> RequestedScroll? {
    let (requests, wasAbsent) = (transition.new.settings.scrollRequests, absent)
    served.formIntersection(requests.map(\.key))
    absent = []
    func find(_ destination: ScrollDestination, key: ScrollRequest.Key?, isAnimated: Bool)
      -> RequestedScroll?
    {
      let mayBeThere =
        !wasAbsent.contains(destination.kind) || transition.mayBring(destination.kind)
      let scroll =
        mayBeThere
        ? RequestedScroll(to: destination, in: transition.new, key: key, isAnimated: isAnimated)
        : nil
      if scroll == nil { absent.insert(destination.kind) }
      return scroll
    }
    let found = requests.filter { !served.contains($0.key) }.compactMap {
      find($0.destination, key: $0.key, isAnimated: true)
    }
    served.formUnion(found.compactMap(\.key))
    return direct.flatMap { find($0.destination, key: nil, isAnimated: $0.isAnimated) }
      ?? found.last
  }
}

extension Transition {
  fileprivate func mayBring(_ destination: ScrollDestination.Kind) -> Bool {
    guard case .row(let id, _, _) = destination else { return true }
    // A static row can change its id while it stays.
    return brings(id)
      || new.sections.contains {
        $0.rows.parts.contains { !$0.group.isLazy && $0.group.id(at: 0) == id }
      }
  }
}
