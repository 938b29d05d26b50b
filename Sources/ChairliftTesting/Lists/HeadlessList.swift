import ChairliftDiff
import ChairliftLists
import ChairliftText

/// A list that needs no window, for tests. It lays rows out as lines of text, as the terminal does.
///
/// Each method that acts as a person would applies a pending update before and after. Reading
/// applies nothing, so call ``flush()`` after changing state directly.
///
/// A control is found by its title, placeholder, text, or accessibility label or identifier, also
/// in a native row's fallback. A row is found by the whole text, title, placeholder or
/// accessibility label of one of its elements, or by a line that it draws. A method throws a
/// ``LookupError`` unless what it names is visible and allows the gesture.
@MainActor
public final class HeadlessList {
  /// One change that a real list view would have been told to make.
  public struct Update: Equatable, Sendable {
    /// Whether everything was reloaded.
    public internal(set) var isReload: Bool = false
    /// The operations, if this was a batch.
    public internal(set) var batch: Batch?
    /// Whether the batch was animated.
    public internal(set) var isAnimated: Bool = false
    /// The rows, headers and footers that were redrawn in place.
    public internal(set) var patched: [ListSlot] = []
  }

  /// Whether a row is being dragged, so that updates wait.
  public internal(set) var isDragging: Bool = false

  /// Enough for any test, and a bound on a list that is left running.
  private static let updateLimit: Int = 10_000

  let host: TextList
  var driver: ListDriver { host.driver }
  /// Which match a lookup takes, during ``aiming(at:_:)``.
  private(set) var aim: Aim = .firstMatch
  /// For a list in an app, brings the rest of the app up to date.
  private let flushApp: () -> Void
  /// For a list in an app, says why a person cannot reach it.
  private let obstacle: () -> String?
  private var updates: [Update] = []

  /// Creates a list that shows a screen.
  ///
  /// - Parameters:
  ///   - screen: The screen to show.
  ///   - columns: The width, in characters.
  ///   - lines: The height, in lines of text.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  public convenience init(
    _ screen: Screen, columns: Int = 40, lines: Int = 24,
    clock: any Clock<Duration> = ContinuousClock()
  ) {
    self.init(TextList(screen, columns: columns, lines: lines, clock: clock))
    driver.attach(to: host)
  }

  init(
    _ host: TextList, flushApp: @escaping () -> Void = {},
    obstacle: @escaping () -> String? = { nil }
  ) {
    (self.host, self.flushApp, self.obstacle) = (host, flushApp, obstacle)
    host.onUpdate = { [weak self] in self?.record($0) }
    // A test may count how often its builders run.
    driver.stopCheckingForUnseenChanges()
  }

  /// Creates a list that shows some sections.
  ///
  /// - Parameters:
  ///   - columns: The width, in characters.
  ///   - lines: The height, in lines of text.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - content: Builds the sections. It runs again whenever anything that it read changes.
  public convenience init(
    columns: Int = 40, lines: Int = 24, clock: any Clock<Duration> = ContinuousClock(),
    fileID: StaticString = #fileID, line: Int = #line,
    @ListBuilder content: @escaping () -> ListContent
  ) {
    let screen = Screen("", fileID: fileID, line: line, content: content)
    self.init(screen, columns: columns, lines: lines, clock: clock)
  }

  /// The lines that are drawn, from top to bottom. A plain text row is its text.
  ///
  /// The title bar is not among them. A search field is, as the first line.
  public var visibleText: [String] { host.frame.lines().map(\.text) }

  /// Whether the list is in a window. Off screen it is reloaded, and its rows have disappeared.
  public var isOnScreen: Bool {
    get { host.isOnScreen }
    set { act { host.isOnScreen = newValue } }
  }

  /// Asks for an update, for a builder that reads something that Observation cannot see.
  public func setNeedsUpdate() {
    driver.setNeedsUpdate()
  }

  /// Applies a pending update now.
  public func flush() {
    driver.flush()
    flushApp()
  }

  /// Waits for the actions of async buttons, the rows' tasks and the loads of their images, and for
  /// those that follow from them. It never returns while one of those does not.
  public func settled() async {
    var awaited: Set<Task<Void, Never>> = []
    flush()
    while let next = driver.rowWork.first(where: { awaited.insert($0).inserted }) {
      await next.value
      flush()
    }
  }

  /// Returns the updates that were applied since the last call, oldest first.
  public func takeUpdates() -> [Update] {
    defer { updates = [] }
    return updates
  }

  /// Scrolls a row to the top, as far as the content allows. An offset that is out of range is
  /// clamped.
  ///
  /// - Parameters:
  ///   - section: The offset of the row's section, from 0.
  ///   - item: The offset of the row in that section, from 0.
  public func scroll(toSection section: Int, item: Int) {
    act {
      let sections = driver.sections
      guard !sections.isEmpty else { return }
      let section = min(max(section, 0), sections.count - 1)
      let item = max(min(item, sections[section].count - 1), 0)
      host.jump(to: .reveal(.row(RowPath(section: section, item: item)), .top))
    }
  }

  /// Scrolls to an end, a row or a section.
  public func scroll(to destination: ScrollDestination) {
    act { driver.scroll(to: destination) }
  }

  /// Scrolls down by a number of lines, or up if it is negative.
  public func scroll(by lines: Int) {
    act { host.scroll(by: lines) }
  }

  /// Scrolls a carousel sideways.
  ///
  /// - Parameters:
  ///   - section: The offset of the carousel's section, from 0.
  ///   - items: How many items to go forwards, or backwards if it is negative.
  public func scroll(carousel section: Int, by items: Int) {
    act { host.scrollCarousel(inSection: section, by: items) }
  }

  /// Changes the size of the list, in characters and lines of text.
  public func resize(columns: Int, lines: Int) {
    act { host.resize(columns: columns, lines: lines) }
  }

  func act(_ action: () throws -> Void) rethrows {
    flush()
    try action()
    flush()
  }

  func aiming(at new: Aim, _ action: () throws -> Void) rethrows {
    let outer = aim
    aim = new
    defer { aim = outer }
    try action()
  }

  func requireReach() throws {
    if let problem = obstacle() { throw failure(problem) }
  }

  private func record(_ update: TextList.Update) {
    if updates.count == Self.updateLimit { updates.removeFirst(Self.updateLimit / 2) }
    switch update {
    case .reload: updates.append(Update(isReload: true))
    case .batch(let update):
      updates.append(Update(batch: update.batch, isAnimated: update.isAnimated))
    case .patch(let slots): updates.append(Update(patched: slots))
    }
  }
}
