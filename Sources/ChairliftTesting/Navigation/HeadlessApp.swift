import ChairliftLists
import ChairliftNavigation

/// Shows a navigator with no window, for tests. Its transitions take no time.
///
/// Each method that acts as a person would applies pending updates before and after, and reading
/// applies none. What a person could not do throws a ``HeadlessList/LookupError``.
@MainActor
public final class HeadlessApp {
  private let stage: HeadlessStage
  var driver: NavigationDriver { stage.driver }

  /// Creates an app that shows a navigator.
  ///
  /// - Parameters:
  ///   - navigator: The navigator to show.
  ///   - columns: The width of each screen, in characters.
  ///   - lines: The height of each screen, in lines of text.
  ///   - clock: The clock for the library's own delays, such as a list's throttle. A test can pass
  ///     a `TestClock`.
  public init(
    _ navigator: Navigator, columns: Int = 40, lines: Int = 24,
    clock: any Clock<Duration> = ContinuousClock()
  ) {
    stage = HeadlessStage(size: (columns, lines), clock: clock)
    driver.show(navigator)
  }

  /// Shows nothing.
  init(clock: any Clock<Duration>) {
    stage = HeadlessStage(size: (0, 0), clock: clock)
  }

  /// The titles of the root and of each entry over it, from the bottom up. A covered screen has the
  /// title that it last showed.
  public var titles: [String] { stage.entries.map(stage.title) }

  /// The list of the top screen. While a dialog is over it, it can be read but not used.
  public var list: HeadlessList { stage.topList ?? HeadlessList {} }

  /// The dialog on top, if there is one.
  public var dialog: Dialog? { driver.layout.presented.last?.last?.dialog }

  /// The title of the selected tab, if there are tabs.
  public var selectedTab: String? {
    driver.layout.hasTabBar ? driver.layout.tabs[driver.layout.selectedTab].title : nil
  }

  /// Whether a back swipe is under way, so that navigation waits.
  public var isSwipingBack: Bool { stage.heldEntry != nil }

  /// Whether a finger is holding the screen back from following the state.
  var isHeld: Bool { isSwipingBack || list.isDragging }

  /// Applies pending changes of the routes and of the screens now.
  public func flush() { stage.flush() }

  /// Taps a button of the top dialog, or else of the top screen or its title bar.
  public func tap(_ title: String) throws {
    try act { top in
      guard let dialog = top.dialog else { return try list.tap(title) }
      guard let offset = dialog.choices.firstIndex(where: { $0.title == title }) else {
        throw failure("The dialog has no button called \"\(title)\".")
      }
      driver.choose(offset, in: top)
    }
  }

  /// Closes the top entry as a person would, or runs its `onCloseAttempt`. It cancels a dialog.
  public func back() throws {
    try act { _ in
      guard driver.goBack() else { throw failure("There is nothing to go back to.") }
    }
  }

  /// Closes everything above the topmost other screen that has this title, as the back button's menu
  /// or a swipe of a whole sheet does.
  public func back(to title: String) throws {
    flush()
    guard let index = titles.dropLast().lastIndex(of: title) else {
      throw failure("No screen underneath is called \"\(title)\".")
    }
    try back(screens: titles.count - 1 - index)
  }

  /// Closes a number of screens at once, as the back button's menu does.
  ///
  /// Use it instead of ``back(to:)`` where titles do not tell the screens apart.
  public func back(screens count: Int) throws {
    try act { _ in
      try requireNoDialog()
      let entries = stage.entries
      guard count > 0, count < entries.count else {
        throw failure("It is not possible to go back \(count) of \(entries.count) screens.")
      }
      driver.attemptClose(from: entries[entries.count - count])
    }
  }

  /// Begins to swipe the top screen or sheet away. Navigation then waits for ``finishBack()`` or
  /// ``abandonBack()``.
  public func beginBack() throws {
    try act { top in
      try requireNoDialog()
      guard driver.layout.canGoBack else { throw failure("There is nothing to go back to.") }
      guard driver.closeGuard(of: [top]) == nil else {
        throw failure("The screen has an `onCloseAttempt`, so it cannot be swiped away.")
      }
      stage.heldEntry = top
    }
  }

  /// Completes the swipe that ``beginBack()`` began, which closes the top screen.
  public func finishBack() throws { try endGesture(stage.finishGesture) }

  /// Gives up the swipe that ``beginBack()`` began. The screen stays, and the state hears nothing.
  public func abandonBack() throws { try endGesture { stage.heldEntry = nil } }

  /// Taps a tab. Tapping the selected one goes back to its root.
  public func selectTab(_ title: String) throws {
    try act { _ in
      let tabs = driver.layout.hasTabBar ? driver.layout.tabs.map(\.title) : []
      guard let offset = tabs.firstIndex(of: title) else {
        throw failure("The tabs are \(tabs), and none is called \"\(title)\".")
      }
      guard driver.layout.presented.isEmpty else {
        throw failure("A sheet or a dialog covers the tabs.")
      }
      driver.selectTab(offset)
    }
  }

  /// Changes the size of every screen, and of those that open later.
  public func resize(columns: Int, lines: Int) {
    flush()
    stage.resize(columns: columns, lines: lines)
    flush()
  }

  /// The titles, and then the dialog or else the top screen with its title bar.
  var picture: [String] { [titles.joined(separator: " › ")] + (dialogText ?? list.picture) }

  /// For the package's own walk: a transition lasts until `isInTransition` is cleared.
  package var hasSlowTransitions: Bool {
    get { stage.hasSlowTransitions }
    set { stage.hasSlowTransitions = newValue }
  }

  package var isInTransition: Bool {
    get { stage.isInTransition }
    set { stage.isInTransition = newValue }
  }

  package var refusesPresentations: Bool {
    get { stage.refusesPresentations }
    set { stage.refusesPresentations = newValue }
  }

  private func act(_ action: (_ top: LiveEntry) throws -> Void) throws {
    flush()
    guard !stage.isBusy, let top = stage.entries.last else {
      throw failure("A swipe is under way. Call `finishBack` or `abandonBack` first.")
    }
    try action(top)
    flush()
  }

  private func endGesture(_ end: () -> Void) throws {
    guard stage.heldEntry != nil else { throw failure("No swipe is under way.") }
    end()
    flush()
  }

  private func requireNoDialog() throws {
    if dialog != nil { throw failure("A dialog is in the way.") }
  }

  private func failure(_ problem: String) -> HeadlessList.LookupError {
    HeadlessList.LookupError(problem: problem, visibleText: picture)
  }

  private var dialogText: [String]? {
    dialog.map { [$0.message].compactMap { $0 } + $0.choices.map { "[\($0.title)]" } }
  }
}
