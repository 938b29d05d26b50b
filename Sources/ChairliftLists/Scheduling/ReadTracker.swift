import ChairliftDiagnostics
import ChairliftSupport
import Observation

/// Tracks what a list's builders read, and says when they must run again.
///
/// Observation keeps a registration until something in it changes. Each one here also reads a
/// signal of the tracker's own, which is fired to end those that are no longer wanted.
@MainActor
final class ReadTracker {
  enum Scope: Int, CaseIterable {
    /// The sections builder. The rows are rebuilt after it.
    case sections
    case rows
  }

  /// Who has changed the state.
  enum StateChange: Comparable {
    /// A near-edge handler of this list or another, or its work.
    case automatic
    case other
  }

  /// Behind a lock, because an observable class may be written from any thread.
  private struct Status {
    /// Orders this tracker's wake among those of other screens, while exploring.
    let reader = SourceID()
    /// This and `generations` are indexed by a scope's raw value.
    var isStale: [Bool] = [true, true]
    /// Renewing a scope fires its old registrations, and this tells those from real changes.
    var generations: [Int] = [0, 0]
    /// Counts changes of the app's state, and not the rebuilds that the list asks for itself.
    var stateVersion: Int = 0
    var untakenChange: StateChange?
    var isWakeScheduled: Bool = false
    var hasReportedThread: Bool = false
    var wake: @MainActor () -> Void = {}
  }

  /// After this many row registrations, the live rows are rebuilt under one.
  private static let registrationLimit: Int = 256
  /// A builder that writes on every run would otherwise keep the list updating for ever.
  private static let rewriteLimit: Int = 16

  private let status = Locked(Status())
  private let signals: [ChangeSignal] = Scope.allCases.map { _ in ChangeSignal() }
  private let site: CallSite
  /// Kept so that a report made on a background thread still reaches the running test.
  private let reportHandler: Diagnostics.Handler? = Diagnostics.scopedHandler
  /// For each scope, what it has read since it was renewed, and what it read before that.
  private var sourcesRead: [(now: Set<SourceID>, before: Set<SourceID>)] = [([], []), ([], [])]
  private var rowRegistrations: Int = 0
  private var rewrites: Int = 0
  private var didWriteThisRound: Bool = false
  private(set) var isTracking: Bool = false
  /// The version of the state at the last update.
  private(set) var shownVersion: Int = 0

  init(site: CallSite) {
    self.site = site
  }

  deinit {
    status.withLock { $0.generations = [-1, -1] }
    for signal in signals { signal.fire() }
  }

  var isStale: Bool { status.withLock { $0.isStale.contains(true) } }

  /// The stores, view models and observed values that the screen is built from.
  var sources: Set<SourceID> {
    sourcesRead.reduce([]) { $0.union($1.now).union($1.before) }
  }

  func isStale(_ scope: Scope) -> Bool {
    status.withLock { $0.isStale[scope.rawValue] }
  }

  /// Sets what to call, in a later turn of the main actor, when something has gone stale.
  func onStale(_ wake: @escaping @MainActor () -> Void) {
    status.withLock { $0.wake = wake }
  }

  func invalidate(_ scope: Scope, isStateChange: Bool = false) {
    Self.invalidate(scope, in: status, for: isStateChange ? .other : nil)
  }

  /// How the state has changed since the last call, if it has.
  func takeStateChange() -> StateChange? {
    let (version, change) = status.withLock { ($0.stateVersion, $0.untakenChange.take()) }
    shownVersion = version
    return change
  }

  func hasStateChanged(since version: Int) -> Bool {
    status.withLock { $0.stateVersion != version }
  }

  /// Ends the scope's registrations. Everything in it must then be tracked again.
  func renew(_ scope: Scope) {
    status.withLock {
      $0.generations[scope.rawValue] += 1
      $0.isStale[scope.rawValue] = false
    }
    signals[scope.rawValue].fire()
    sourcesRead[scope.rawValue] = (now: [], before: sourcesRead[scope.rawValue].now)
    if scope == .rows { rowRegistrations = 0 }
  }

  /// Ends one round of building, and counts how many in a row have written to the state.
  func endRound() {
    rewrites = didWriteThisRound ? rewrites + 1 : 0
    didWriteThisRound = false
  }

  func track(_ scope: Scope, _ builders: () -> Void) {
    let generation = status.withLock { $0.generations[scope.rawValue] }
    let wasTracking = isTracking
    isTracking = true
    let build = Build()
    build.run {
      withObservationTracking {
        signals[scope.rawValue].track()
        builders()
      } onChange: { [status, site, reportHandler] in
        guard status.withLock({ $0.generations[scope.rawValue] }) == generation else { return }
        Build.current?.didInvalidate = true
        Cause.current?.noteWrite()
        if !MainQueue.isCurrent { Self.reportThread(in: status, at: site, to: reportHandler) }
        Self.invalidate(
          scope, in: status, for: Cause.current?.isAutomatic == true ? .automatic : .other)
      }
    }
    isTracking = wasTracking
    let wroteKnownSource =
      !build.sourcesWritten.isEmpty && !build.sourcesWritten.isDisjoint(with: sources)
    if sourcesRead[scope.rawValue].now.isEmpty {
      sourcesRead[scope.rawValue].now = build.sourcesRead
    } else {
      sourcesRead[scope.rawValue].now.formUnion(build.sourcesRead)
    }
    if build.didInvalidate || wroteKnownSource { handleWrite() }
    if scope == .rows { rowRegistrations += 1 }
    if rowRegistrations > Self.registrationLimit { invalidate(.rows) }
  }

  private func handleWrite() {
    if rewrites == 0, !didWriteThisRound {
      site.report(
        "State was changed while a screen was being built from it.",
        remedy: "Builders only read. Send actions from a button, `onAppear` or `onNearEnd`.")
    }
    didWriteThisRound = true
    // A registration starts when its builder returns, so it has missed this write.
    if rewrites < Self.rewriteLimit { return invalidate(.sections) }
    status.withLock { $0.isStale = [false, false] }
  }

  /// Observation announces a write before it is made. If that is on another thread, the list may
  /// rebuild from the old value, and is never told again.
  private nonisolated static func reportThread(
    in status: Locked<Status>, at site: CallSite, to handler: Diagnostics.Handler?
  ) {
    let hasReported = status.withLock { status in
      defer { status.hasReportedThread = true }
      return status.hasReportedThread
    }
    guard !hasReported else { return }
    Diagnostics.withHandler(handler ?? Diagnostics.handler) {
      site.report(
        "Something that a screen is built from was changed off the main actor, so the list may miss it.",
        remedy: "Mark the `@Observable` class `@MainActor`, or keep that state in a `ViewModel`.")
    }
  }

  private nonisolated static func invalidate(
    _ scope: Scope, in status: Locked<Status>, for change: StateChange?
  ) {
    let wasScheduled = status.withLock { status in
      status.isStale[scope.rawValue] = true
      if let change {
        status.stateVersion += 1
        status.untakenChange = max(change, status.untakenChange ?? change)
      }
      defer { status.isWakeScheduled = true }
      return status.isWakeScheduled
    }
    guard !wasScheduled else { return }
    let work: @MainActor @Sendable () -> Void = {
      let wake = status.withLock {
        $0.isWakeScheduled = false
        return $0.wake
      }
      wake()
    }
    Cause.detached {
      if let wakes = Supervisor.current?.wakes {
        wakes.add(for: status.withLock { $0.reader }, work)
      } else {
        Task { @MainActor in work() }
      }
    }
  }
}
