import ChairliftDiagnostics
import ChairliftLists
import ChairliftNavigation
import ChairliftSupport
import ChairliftText

/// Shows screens in the terminal, with keyboard and mouse.
///
/// The terminal is restored when `run` returns, and when a signal ends or stops the process. Colour
/// is off when `NO_COLOR` is set.
@MainActor
public final class Terminal {
  private let clock: any Clock<Duration>
  private lazy var stage = makeStage()
  private var events: TerminalEvents?
  private var painter = Painter(palette: System.palette)
  private var decoder = KeyDecoder()
  private var pauseTimer: Task<Void, any Error>?
  private var spinnerTimer: Task<Void, any Error>?
  private var isRepaintQueued: Bool = false
  /// Reports would garble the screen, so they wait here, and the newest replaces the hints.
  private let heldReports = Locked<[Diagnostic]>([])
  private var seenReports: Int = 0

  /// Creates a terminal host.
  ///
  /// - Parameter clock: The clock for the library's own delays, such as a list's throttle. A test
  ///   can pass a `TestClock`.
  public init(clock: any Clock<Duration> = ContinuousClock()) {
    self.clock = clock
  }

  /// Shows a screen until the user leaves it or the task is cancelled.
  ///
  /// If the input or the output is not a terminal, it prints one plain frame instead, and returns.
  ///
  /// - Parameters:
  ///   - screen: The screen to show.
  ///   - settled: Waits for the app's work to finish before the plain frame is printed. Pass
  ///     something like `store.settled`. It is not called in a terminal.
  public func run(_ screen: Screen, settled: @MainActor () async -> Void = {}) async {
    await run(Navigator(root: screen), settled: settled)
  }

  /// Shows a navigator until the user leaves its root or the task is cancelled.
  ///
  /// If the input or the output is not a terminal, it prints one plain frame of the entry on top
  /// instead, and returns.
  ///
  /// - Parameters:
  ///   - navigator: The navigator to show.
  ///   - settled: Waits for the app's work to finish before the plain frame is printed. Pass
  ///     something like `store.settled`. It is not called in a terminal.
  @_disfavoredOverload
  public func run(_ navigator: Navigator, settled: @MainActor () async -> Void = {}) async {
    stage.size = System.size
    guard System.isInteractive else { return await printFrame(of: navigator, settled: settled) }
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
    isRepaintQueued = false
    stage.driver.show(navigator)
    queueRepaint()
    for await event in events.stream {
      SignalStack.provide()
      guard handle(event, from: events) else { break }
    }
    endStage()
    (self.events, spinnerTimer, isRepaintQueued, seenReports) = (nil, nil, false, 0)
    events.stop()
    RawMode.leave()
    Diagnostics.handler = handler
    var reports: [Diagnostic] = []
    heldReports.withLock { swap(&$0, &reports) }
    for report in reports { handler(report) }
  }

  /// Shows another screen on top of the current one. Escape goes back.
  public func push(_ screen: Screen) {
    stage.driver.push(screen)
  }

  /// Goes back to the screen underneath, if there is one.
  public func pop() {
    stage.driver.pop()
  }

  /// Ends `run`, however many screens are open.
  public func close() {
    events?.continuation.finish()
  }

  private func makeStage() -> Stage {
    let stage = Stage(size: System.size, clock: clock)
    stage.didChange = { [weak self] in self?.queueRepaint() }
    return stage
  }

  /// A later run starts afresh.
  private func endStage() {
    stage.driver.end()
    stage = makeStage()
  }

  /// Returns false once the user has left the first screen.
  private func handle(_ event: TerminalEvents.Event, from events: TerminalEvents) -> Bool {
    switch event {
    case .input(let bytes):
      pauseTimer?.cancel()
      guard handle(decoder.decode(bytes)) else { return false }
      pauseTimer = decoder.patience.map { events.send(.inputPause, after: $0) }
    case .inputPause:
      return handle(decoder.flush())
    case .resize:
      stage.size = System.size
      painter.reset()
    case .spinnerTick:
      spinnerTimer = nil
      painter.spinnerPhase += 1
      queueRepaint()
    case .repaint:
      repaint(events)
    }
    return true
  }

  private func handle(_ keys: [Key]) -> Bool {
    if keys.contains(.control("l")) { painter.reset() }
    var rest = keys[...]
    while let key = stage.panels.last?.page.takeFlood(from: &rest) ?? rest.popFirst() {
      guard stage.handle(key) else { return false }
    }
    if !keys.isEmpty { seenReports = heldReports.withLock { $0.count } }
    queueRepaint()
    return true
  }

  private func queueRepaint() {
    guard !isRepaintQueued else { return }
    isRepaintQueued = true
    events?.continuation.yield(.repaint)
  }

  private func repaint(_ events: TerminalEvents) {
    let notice = heldReports.withLock { $0.dropFirst(seenReports).last?.description }
    let lines = stage.lines(notice: notice)
    isRepaintQueued = false
    RawMode.paint(painter.paint(lines))
    if spinnerTimer == nil, lines.joined().contains(where: { $0.role == .spinner }) {
      spinnerTimer = events.send(.spinnerTick, after: .milliseconds(100))
    }
  }

  private func printFrame(of navigator: Navigator, settled: @MainActor () async -> Void) async {
    stage.driver.show(navigator)
    queueRepaint()
    // An update can start more work, such as the next page of a short list.
    for _ in 0..<100 where isRepaintQueued {
      isRepaintQueued = false
      await settled()
      await Task.yield()
      stage.driver.flush()
      stage.panels.last?.page.list.driver.flush()
    }
    defer { endStage() }
    guard let top = stage.panels.last else { return }
    let title = TextLine(top.page.title).clipped(to: stage.size.columns)
    let lines = (top.isDialog ? [] : [title]) + top.page.list.frame.lines()
    System.writeOutput(lines.map { $0.text + "\n" }.joined())
  }
}
