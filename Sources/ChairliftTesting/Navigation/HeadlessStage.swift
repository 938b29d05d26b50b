import ChairliftLists
import ChairliftNavigation
import ChairliftText

/// The host behind a `HeadlessApp`: a `HeadlessList` for each screen.
@MainActor
final class HeadlessStage: NavigationHost {
  /// The entry that a back gesture is moving, while a finger is down.
  var heldEntry: LiveEntry? { didSet { followLayout() } }
  var isInTransition: Bool = false
  var hasSlowTransitions: Bool = false
  var refusesPresentations: Bool = false
  private(set) lazy var driver = NavigationDriver(host: self, clock: clock)
  private(set) var topList: HeadlessList?

  private var lists: [LiveEntry: HeadlessList] = [:]
  private var seenLists: [HeadlessList] = []
  private var size: (columns: Int, lines: Int)
  private let clock: any Clock<Duration>
  private var swipedAway: [LiveEntry] = []

  init(size: (columns: Int, lines: Int), clock: any Clock<Duration>) {
    (self.size, self.clock) = (size, clock)
  }

  var entries: [LiveEntry] { Array(driver.layout.layers.joined()) }
  var isBusy: Bool { heldEntry != nil || isInTransition }

  func missingEntries(of layout: NavigationLayout) -> [LiveEntry] {
    defer { swipedAway = [] }
    return swipedAway
  }

  func perform(_ step: NavigationStep) -> Bool {
    if case .present = step.change, refusesPresentations { return false }
    isInTransition = hasSlowTransitions && step.isAnimated
    followLayout()
    return true
  }

  func release(_ entry: LiveEntry) {
    if let closed = lists.removeValue(forKey: entry)?.host {
      cover(closed)
      closed.driver.forgetScreen()
    }
    followLayout()
  }

  func finishGesture() {
    swipedAway = heldEntry.map { [$0] } ?? []
    heldEntry = nil
  }

  func resize(columns: Int, lines: Int) {
    size = (columns, lines)
    for entry in driver.layout.entries { lists[entry]?.host.resize(columns: columns, lines: lines) }
  }

  /// Rows that appear may navigate, and a navigation brings other rows.
  func flush() {
    if !swipedAway.isEmpty || !driver.isAtRest {
      driver.flush()
      followLayout()
    }
    for list in seenLists { list.driver.flush() }
    if !driver.isAtRest { driver.flush() }
  }

  private func followLayout() {
    let layers = driver.layout.layers.map { $0.filter { !swipedAway.contains($0) } }
    // A swipe shows the screen underneath before anything is decided.
    let seen = layers.flatMap { $0.suffix($0.last == heldEntry ? 2 : 1) }
    for list in seenLists where !seen.contains(where: { lists[$0] === list }) { cover(list.host) }
    for entry in layers.joined() {
      guard let screen = entry.screen else { continue }
      if lists[entry] == nil { open(screen, for: entry, isCovered: !seen.contains(entry)) }
      if seen.contains(entry) { lists[entry]?.host.setCovered(false) }
    }
    seenLists = seen.compactMap { lists[$0] }
    topList = entries.reversed().lazy.compactMap { self.lists[$0] }.first
  }

  /// As on a phone, a field loses the keyboard.
  private func cover(_ list: TextList) {
    if list.driver.focusedField != nil { list.focus(nil) }
    list.setCovered(true)
  }

  private func open(_ screen: Screen, for entry: LiveEntry, isCovered: Bool) {
    let host = TextList(screen, columns: size.columns, lines: size.lines, clock: clock)
    let list = HeadlessList(host) { [weak self] in
      self?.flush()
    } obstacle: { [weak self, weak entry] in
      guard let top = self?.entries.last, top != entry else { return nil }
      return "A person cannot reach this screen, as \"\(self?.title(of: top) ?? "")\" is on top."
    }
    (lists[entry], topList) = (list, list)
    if !isCovered { seenLists.append(list) }
    host.open(isCovered: isCovered)
  }

  func title(of entry: LiveEntry) -> String { entry.dialog?.title ?? lists[entry]?.title ?? "" }
}
