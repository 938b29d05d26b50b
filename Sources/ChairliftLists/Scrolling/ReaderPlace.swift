import ChairliftDiff

/// Keeps the reader's place through updates and resizes, and makes the scrolls that the app asks for.
///
/// While the view cannot lay out, it keeps what the view will have to do when it can.
@MainActor
final class ReaderPlace {
  /// What to do about the reader's place in one update.
  struct Plan {
    fileprivate let position: ReadingPosition
    fileprivate let hasNewRequest: Bool
    fileprivate let held: ViewportTarget?
    /// Whether an offset will be corrected, so that the update must not be animated.
    let needsCorrection: Bool

    /// The slot that is held still, if one is.
    var anchor: ListSlot? {
      if case .hold(let slot, _) = held { slot } else { nil }
    }
  }

  private weak var host: (any ListHost)?
  /// The viewport when it was last measured, or as a postponed scroll will leave it.
  private var viewport = Viewport(entries: [], isAtTop: true, isAtBottom: false)
  private var postponed: ViewportTarget?
  private var requests = ScrollRequests()
  private var carousels = CarouselPlaces()
  private var isChat: Bool = false
  /// True while the host is being changed, when `viewport` does not describe it.
  private var isInTransition: Bool = false
  private weak var touchedRow: LiveRow?
  /// The slot that was held last. See ``viewportFromAnchor``.
  private var lastAnchor: ListSlot?

  func attach(to host: some ListHost) {
    self.host = host
  }

  /// Whether the view is on its way to where the app asked.
  var isScrollingOnRequest: Bool { requests.unfinished != nil }

  // MARK: Outside an update

  /// What is on screen, or while the view cannot say, what will be.
  func measure() -> Viewport {
    if postponed != nil || carousels.needsRestoring, host?.viewport != nil { catchUp() }
    if let measured = host?.viewport {
      viewport = measured
      carousels.record(measured.entries)
      if measured.isOnScreen, !measured.isAnimatingScroll { requests.finish() }
    } else {
      if postponed == nil, let glide = requests.unfinished { postpone(glide.target) }
      (viewport.isOnScreen, viewport.upcoming) = (false, nil)
    }
    return viewport
  }

  /// Makes the scrolls that had to wait, or keeps a chat at its bottom. Returns whether it scrolled.
  @discardableResult
  func catchUp() -> Bool {
    guard let host, !isInTransition else { return true }
    restoreCarousels()
    let target =
      postponed.take() ?? requests.unfinished?.target
      ?? (isChat && viewport.isAtBottom ? .bottom : nil)
    if let target { host.scroll(to: target, animated: false) }
    return target != nil
  }

  /// Puts the first visible row back where it was, since a new size lays the rows out afresh.
  func viewDidResize() {
    carousels.invalidate()
    guard !catchUp(), !viewport.isAtTop else { return }
    let entries = viewportFromAnchor.entries
    guard let anchor = entries.first(where: { $0.slot.path != nil }) ?? entries.first else {
      return
    }
    lastAnchor = anchor.slot
    host?.scroll(to: .hold(anchor.slot, offset: anchor.offset), animated: false)
  }

  /// Scrolls now, or once the view can lay out.
  func jump(to target: ViewportTarget) {
    if target != requests.unfinished?.target { requests.abandon() }
    scroll(to: target, animated: false, mayWait: true)
  }

  /// Notes a scroll for the end of the next update.
  func request(_ destination: ScrollDestination, animated: Bool) {
    requests.add(destination, animated: animated)
  }

  /// Until the next measurement, it is not known where the user has got to.
  func userWillScroll() {
    guard postponed == nil else { return }
    (viewport.isAtBottom, lastAnchor) = (false, nil)
    requests.abandon()
  }

  func userDidTouch(_ row: LiveRow) {
    touchedRow = row
  }

  func userDidDropRow() {
    requests.forgetAbsences()
  }

  func carouselsDidRewind() {
    carousels.invalidate()
  }

  func firstItem(ofCarousel section: Int) -> Viewport.Entry? {
    carousels.firstItem(inSection: section)
  }

  func recordCarousel(_ entries: [Viewport.Entry]) {
    carousels.record(entries)
  }

  // MARK: In an update

  /// Call it after ``measure()``, before the host changes.
  func plan(for transition: Transition, pages: AwaitedPages, isFirstLoad: Bool) -> Plan {
    (isInTransition, isChat) = (true, transition.new.settings.isChat)
    let position = ReadingPosition(
      viewportFromAnchor, through: transition, pages: pages, touched: touchedRow?.slot)
    var onScreen: Set<Int> = []
    for entry in viewport.entries where entry.sidewaysOffset != nil {
      onScreen.insert(entry.slot.section)
    }
    let movesCarousel = carousels.follow(transition, onScreen: onScreen, pages: pages)
    return Plan(
      position: position, hasNewRequest: requests.follow(transition, pages: pages, from: viewport),
      held: isFirstLoad ? (isChat ? .bottom : .top) : position.target,
      needsCorrection: position.needsCorrection || movesCarousel)
  }

  /// Holds the reader's place if the host has changed, and then goes on to where the app asked.
  func carryOut(_ plan: Plan, hostDidChange: Bool, mayAnimate: Bool) {
    (isInTransition, lastAnchor) = (false, requests.unfinished == nil ? plan.anchor : nil)
    let mayWait = !viewport.isOnScreen
    if carousels.needsRestoring, !mayWait || host?.viewport != nil { restoreCarousels() }
    if hostDidChange, let held = plan.held {
      scroll(to: held, animated: false, mayWait: mayWait)
      let entries = plan.position.heldEntries
      if postponed != nil, !entries.isEmpty { viewport.entries = entries }
    }
    if hostDidChange || plan.hasNewRequest, let request = requests.unfinished {
      scroll(to: request.target, animated: request.isAnimated && mayAnimate, mayWait: mayWait)
    }
  }

  /// In a grid, holding an item can put others before it on its line. They are left out, since
  /// holding the newcomer each time would make the reader's item creep down the screen.
  private var viewportFromAnchor: Viewport {
    guard let index = viewport.entries.firstIndex(where: { $0.slot == lastAnchor }),
      viewport.entries[index].sidewaysOffset == nil,
      let start = viewport.entries.firstIndex(where: { $0.slot.path != nil }), start < index,
      viewport.entries[start].offset == viewport.entries[index].offset
    else { return viewport }
    var rest = viewport
    rest.entries.removeSubrange(start..<index)
    return rest
  }

  /// The host may lay out, and report a new size, before it returns.
  private func restoreCarousels() {
    let wasInTransition = isInTransition
    isInTransition = true
    for entry in carousels.takeUnrestored() {
      entry.slot.path.map { host?.scrollCarousel(to: $0, offset: entry.offset) }
    }
    isInTransition = wasInTransition
  }

  /// Asking for the viewport costs a layout, so a caller that has just seen it passes false.
  private func scroll(to target: ViewportTarget, animated: Bool, mayWait: Bool) {
    if mayWait, host?.viewport == nil { return postpone(target) }
    postponed = nil
    host?.scroll(to: target, animated: animated)
  }

  private func postpone(_ target: ViewportTarget) {
    postponed = target
    (viewport.isAtTop, viewport.isAtBottom) = (target == .top, target == .bottom)
    viewport.entries =
      switch target {
      case .top, .bottom: []
      case .hold(let slot, let offset): [Viewport.Entry(slot, offset: offset)]
      case .reveal(let slot, _): [Viewport.Entry(slot, offset: 0)]
      }
  }
}
