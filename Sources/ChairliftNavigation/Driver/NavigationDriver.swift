import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport

/// Keeps a ``NavigationHost`` showing what a navigator's state says, one transition at a time.
///
/// It never counts transitions or waits for their completions. Before each step it asks the host what is
/// going on and what is still there, and compares that with the newest state.
@MainActor
public final class NavigationDriver {
  /// A toolkit may not say when what was in the way has gone, so a step that waits is tried this often.
  private static let retryInterval: Duration = .milliseconds(100)
  /// Screens that navigate as they appear must not hang a flush. What is left runs in a later turn.
  private static let stepLimit: Int = 64

  /// What the host shows, or is on its way to.
  public private(set) var layout = NavigationLayout()
  package private(set) var reports: OneTimeReports
  package let time: Timekeeper

  private weak var host: (any NavigationHost)?
  private let nextTurn = Coalescer()
  private var navigator = Navigator()
  private var state: NavigatorState?
  private var open: OpenEntries
  private var isUpdating: Bool = false
  private var isRetryDue: Bool = false
  private var hasEnded: Bool = false

  /// Creates a driver.
  ///
  /// - Parameters:
  ///   - host: The host to update. It owns the driver, which holds it weakly.
  ///   - clock: Times the retries of a step that has to wait. A test can pass its own.
  public init(host: some NavigationHost, clock: any Clock<Duration> = ContinuousClock()) {
    (self.host, time) = (host, Timekeeper(clock))
    reports = OneTimeReports(site: navigator.site)
    open = OpenEntries(reports: reports)
    follow(navigator)
  }

  deinit {
    MainQueue.runNowOrSoon { [open] in for entry in open.takeAll() { entry.close() } }
  }

  /// Starts showing a navigator, under any screens that have been pushed. Call it once.
  public func show(_ navigator: Navigator) {
    let earlier = open
    reports = OneTimeReports(site: navigator.site)
    open = OpenEntries(reports: reports)
    open.adoptPushed(from: earlier)
    follow(navigator)
    flush()
  }

  /// Closes every entry and stops the driver for good. The navigator's `onClose` is not called.
  public func end() {
    (hasEnded, layout) = (true, NavigationLayout())
    follow(Navigator())
    close(open.takeAll())
  }

  /// Has the driver look at the host and the state again, in a later turn.
  public func setNeedsUpdate() {
    nextTurn.schedule { [weak self] in self?.flush() }
  }

  /// Brings the host up to date now, as far as it can take steps.
  public func flush() {
    guard !isUpdating else { return setNeedsUpdate() }
    isUpdating = true
    defer { isUpdating = false }
    for _ in 0..<Self.stepLimit {
      guard let host, !hasEnded, takeStep(on: host) else { return }
    }
    setNeedsUpdate()
  }

  /// Whether a flush would find nothing to do, for a host that has closed nothing by itself.
  package var isAtRest: Bool { !isRetryDue && !nextTurn.isScheduled && state?.isStale != true }

  private func follow(_ new: Navigator) {
    navigator = new
    state = NavigatorState(new, reports: reports, time: time) { [weak self] in self?.flush() }
  }

  /// Returns whether there may be more to do at once.
  private func takeStep(on host: any NavigationHost) -> Bool {
    guard !host.isBusy else {
      retryLater()
      return false
    }
    let missing = host.missingEntries(of: layout)
    layout.remove(missing)
    report(missing)
    let wanted = wantedLayout()
    // One by one, as what lies between two of them stays open.
    for dialog in open.restoredDialogs { report([dialog]) }
    let unused = open.takeUnused(keeping: layout.entries)
    // Their `onClose` may change the state.
    guard unused.isEmpty, !hasEnded else {
      close(unused)
      return true
    }
    guard let step = layout.step(towards: wanted) else { return false }
    let before = layout
    layout = step.layout
    if host.perform(step) { return true }
    layout = before
    retryLater()
    return false
  }

  private func wantedLayout() -> NavigationLayout {
    guard let state else { return layout }
    state.readIfStale()
    return open.layout(of: navigator, for: state)
  }

  private func retryLater() {
    guard !isRetryDue else { return }
    isRetryDue = true
    time.setAlarm(at: time.deadline(after: Self.retryInterval)) { [weak self] in
      self?.isRetryDue = false
      self?.flush()
    }
  }

  private func close(_ entries: [LiveEntry]) {
    for entry in entries {
      host?.release(entry)
      entry.close()
    }
  }

  /// Tells the state what a person has closed, unless it has closed that itself.
  private func report(_ closed: [LiveEntry]) {
    guard !closed.isEmpty else { return }
    state?.readIfStale()
    let new = closed.filter { $0.id.map(open.markClosedByUser) == true }
    let named = navigator.branches.indices.map { tab in
      open.takeIDsToReport(
        for: new.filter { $0.tab == tab }, among: state?.stops[tab] ?? [], shown: layout.entries)
    }
    for (tab, ids) in named.enumerated() where !ids.isEmpty { state?.tell(closed: ids, inTab: tab) }
  }
}

// MARK: - What a person does

extension NavigationDriver {
  /// Reports that the user tried to close the top entry, as by pressing Escape.
  ///
  /// A dialog is cancelled. A screen closes, unless it has an `onCloseAttempt`, which runs instead.
  /// The result is false only at a root, when no screen in any tab has an `onCloseAttempt`.
  @discardableResult
  public func goBack() -> Bool {
    let entries = layout.layers.joined()
    guard let top = entries.last else { return false }
    if let dialog = top.dialog {
      choose(dialog.choices.count - 1, in: top)
    } else if layout.canGoBack {
      attemptClose(from: top)
    } else {
      return intercept(closing: closedByQuitting)
    }
    return true
  }

  /// Reports that the user tried to close an entry and all above it, as with a sheet's close
  /// button.
  ///
  /// If any of them has an `onCloseAttempt`, the topmost runs instead, and the result is false.
  /// Passing a root closes nothing, but looks for an `onCloseAttempt` in every tab.
  @discardableResult
  public func attemptClose(from entry: LiveEntry) -> Bool {
    let all = Array(layout.layers.joined())
    let entries = entry == all.first ? closedByQuitting : Array(all.drop { $0 != entry })
    guard !intercept(closing: entries) else { return false }
    if entry != all.first { report(entries) }
    flush()
    return true
  }

  /// Reports that the user chose a button of a dialog. Only a dialog's first choice counts.
  ///
  /// - Parameters:
  ///   - offset: The button's offset in ``Dialog/choices``.
  ///   - entry: The dialog's entry.
  public func choose(_ offset: Int, in entry: LiveEntry) {
    guard let choices = entry.dialog?.choices, choices.indices.contains(offset), !entry.isAnswered
    else { return }
    didChoose(choices[offset], in: entry)
    flush()
  }

  /// Reports that the user chose the tab at an offset. Choosing the selected tab goes back to its
  /// root.
  public func selectTab(_ offset: Int) {
    guard layout.tabs.indices.contains(offset) else { return }
    if offset != layout.selectedTab {
      state?.choose(tab: offset)
    } else if let first = layout.tabs[offset].stack.dropFirst().first {
      attemptClose(from: first)
    }
    flush()
  }

  /// Pushes a screen that is in no state's routes, on top of the selected tab.
  public func push(_ screen: Screen) {
    guard !hasEnded else { return }
    open.push(screen, tab: layout.selectedTab)
    flush()
  }

  /// Closes the top entry as the user would, but ignores its `onCloseAttempt`. A root is never
  /// closed.
  public func pop() {
    let wanted = wantedLayout()
    if wanted.canGoBack { report(wanted.layers.joined().suffix(1)) }
    flush()
  }

  /// For a toolkit that closes a dialog by itself, and names the choice only afterwards.
  package func didChoose(_ choice: RowAction, in entry: LiveEntry) {
    guard !entry.isAnswered else { return }
    entry.isAnswered = true
    report([entry])
    choice.run()
    setNeedsUpdate()
  }

  /// For a toolkit that has shown another tab by itself.
  package func didSelectTab(_ offset: Int) {
    guard layout.tabs.indices.contains(offset), offset != layout.selectedTab else { return }
    layout.selectedTab = offset
    state?.choose(tab: offset)
  }

  /// The topmost `onCloseAttempt` among some entries. Their lists may be resting, so it is built afresh.
  package func closeGuard(of entries: [LiveEntry]) -> (tab: Int, run: () -> Void)? {
    for entry in entries.reversed() {
      if let attempt = entry.screen?.content().onCloseAttempt { return (entry.tab, attempt) }
    }
    return nil
  }

  /// Every entry, with those of the selected tab last.
  private var closedByQuitting: [LiveEntry] {
    layout.entries.filter { $0.tab != layout.selectedTab } + layout.layers.joined()
  }

  /// Runs the topmost `onCloseAttempt` among some entries, and returns whether there was one.
  private func intercept(closing entries: [LiveEntry]) -> Bool {
    guard let attempt = closeGuard(of: entries) else { return false }
    // Its question could not be seen from another tab.
    if attempt.tab != layout.selectedTab { state?.choose(tab: attempt.tab) }
    attempt.run()
    flush()
    return true
  }
}
