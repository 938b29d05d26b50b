import ChairliftDiagnostics
import ChairliftLists
import ChairliftSupport
import ChairliftText

/// Shows screens in the terminal, with keyboard and mouse.
///
/// The terminal is restored when ``run(_:settled:)`` returns, and on Ctrl-C, SIGTERM or a crash.
/// Colour is off when `NO_COLOR` is set.
@MainActor
public final class Terminal {
  private let clock: any Clock<Duration>
  private var pages: [Page] = []
  private var events: TerminalEvents?
  private var painter = Painter(usesColor: System.allowsColor)
  private var decoder = KeyDecoder()
  private var pauseTimer: Task<Void, any Error>?
  private var spinnerTimer: Task<Void, any Error>?
  private var isRepaintQueued: Bool = false
  /// Reports would garble the screen, so they wait here, and the newest replaces the hints.
  private let heldReports = Locked<[Diagnostic]>([])
  private var seenReports: Int = 0

  /// Creates a terminal host.
  public init(clock: any Clock<Duration> = ContinuousClock()) {
    self.clock = clock
  }

  /// Shows a screen until the user leaves it or the task is cancelled.
  ///
  /// Without a terminal it prints one plain frame instead, once `settled` has returned and no
  /// update is pending. Pass something like `store.settled`.
  public func run(_ screen: Screen, settled: @MainActor () async -> Void = {}) async {
    guard System.isInteractive else { return await printFrame(of: screen, settled: settled) }
    let events = TerminalEvents()
    let handler = Diagnostics.handler
    if System.errorsReachTerminal {
      Diagnostics.handler = { [heldReports, continuation = events.continuation] report in
        heldReports.withLock { $0.append(report) }
        continuation.yield(.repaint)
      }
    }
    self.events = events
    RawMode.enter()
    painter.reset()
    push(screen)
    for await event in events.stream {
      handle(event, from: events)
      if pages.isEmpty { break }
    }
    pages.last?.list.isOnScreen = false
    (pages, self.events, spinnerTimer, isRepaintQueued, seenReports) = ([], nil, nil, false, 0)
    events.stop()
    RawMode.leave()
    Diagnostics.handler = handler
    var reports: [Diagnostic] = []
    heldReports.withLock { swap(&$0, &reports) }
    for report in reports { handler(report) }
  }

  /// Shows another screen on top of the current one. Escape goes back.
  public func push(_ screen: Screen) {
    pages.last?.list.isOnScreen = false
    let page = Page(screen, size: System.size, clock: clock)
    page.list.onFrame = { [weak self] in self?.queueRepaint() }
    pages.append(page)
    queueRepaint()
  }

  /// Goes back to the screen underneath, if there is one.
  public func pop() {
    if pages.count > 1 { leavePage() }
  }

  /// Ends ``run(_:settled:)``, however many screens are open.
  public func close() {
    events?.continuation.finish()
  }

  private func leavePage() {
    pages.popLast()?.list.isOnScreen = false
    pages.last?.list.isOnScreen = true
    queueRepaint()
  }

  private func handle(_ event: TerminalEvents.Event, from events: TerminalEvents) {
    switch event {
    case .input(let bytes):
      pauseTimer?.cancel()
      handle(decoder.decode(bytes))
      if decoder.isWaiting { pauseTimer = events.send(.inputPause, after: .milliseconds(50)) }
    case .inputPause:
      handle(decoder.flush())
    case .resize:
      for page in pages { page.resize(to: System.size) }
      painter.reset()
    case .spinnerTick:
      spinnerTimer = nil
      painter.spinnerPhase += 1
      queueRepaint()
    case .repaint:
      repaint(events)
    }
  }

  private func handle(_ keys: [Key]) {
    if keys.contains(.control("l")) { painter.reset() }
    for key in keys where pages.last?.handle(key) == false { leavePage() }
    if !keys.isEmpty { seenReports = heldReports.withLock { $0.count } }
    queueRepaint()
  }

  private func queueRepaint() {
    guard !isRepaintQueued, let events else { return }
    isRepaintQueued = true
    events.continuation.yield(.repaint)
  }

  private func repaint(_ events: TerminalEvents) {
    guard let page = pages.last else { return }
    page.cursor.settle()
    isRepaintQueued = false
    let notice = heldReports.withLock { $0.dropFirst(seenReports).last?.description }
    let lines = page.lines(canGoBack: pages.count > 1, notice: notice)
    System.writeOutput(painter.paint(lines))
    if spinnerTimer == nil, lines.joined().contains(where: { $0.role == .spinner }) {
      spinnerTimer = events.send(.spinnerTick, after: .milliseconds(100))
    }
  }

  private func printFrame(of screen: Screen, settled: @MainActor () async -> Void) async {
    let page = Page(screen, size: System.size, clock: clock)
    var didUpdate = true
    page.list.onFrame = { didUpdate = true }
    // An update can start more work, such as the next page of a short list.
    for _ in 0..<100 where didUpdate {
      didUpdate = false
      await settled()
      await Task.yield()
      page.list.driver.flush()
    }
    let lines = [TextLine(screen.title)] + page.list.frame.lines()
    System.writeOutput(lines.map { $0.text + "\n" }.joined())
  }
}
