import ChairliftSupport

/// What the user has entered in a control and the state has not answered yet.
///
/// Showing the state's value too early loses keystrokes, and never showing it leaves a rejected
/// edit on screen. So each edit is followed until all the work that it started has ended.
struct PendingInput {
  private struct Edit {
    let value: ControlValue
    let trace: Cause.Trace
    /// Set for an edit that reached none of the list's stores and started no task. A Combine or GCD
    /// debounce may yet answer it.
    let graceEnd: Duration?
    var isNew: Bool = true
  }

  /// How long such an edit stays before it counts as rejected.
  static let grace: Duration = .seconds(1)

  var shown: ControlValue
  /// True while an input method is composing, when the control must not be written to.
  var isHeld: Bool = true
  private var lastFromState: ControlValue
  private var edits: [Edit] = []

  init(_ value: ControlValue) {
    shown = value
    lastFromState = value
  }

  /// Notes that the app has been told of `shown`. Returns when to look again, if time will tell.
  mutating func record(_ trace: Cause.Trace, at now: Duration) -> Duration? {
    let graceEnd = trace.cause.didSend || trace.didStartWork ? nil : now + Self.grace
    edits.append(Edit(value: shown, trace: trace, graceEnd: graceEnd))
    return graceEnd
  }

  /// The value to show in place of the state's, or nil once the state has the last word.
  mutating func resolve(_ fromState: ControlValue?, at now: Duration) -> ControlValue? {
    guard let fromState else { return nil }
    if fromState != lastFromState { edits.removeFirst(answeredCount(by: fromState)) }
    lastFromState = fromState
    // The app's own word on an edit is its word on those before it, too.
    if let last = edits.lastIndex(where: { $0.trace.cause.isAnswered && !$0.trace.cause.isOngoing })
    {
      edits.removeFirst(last + 1)
    }
    edits.removeAll { !$0.trace.cause.isOngoing && $0.graceEnd ?? now <= now }
    for index in edits.indices { edits[index].isNew = false }
    return edits.isEmpty && !isHeld ? nil : shown
  }

  /// How many of the oldest edits a new value from the state settles.
  private func answeredCount(by value: ControlValue) -> Int {
    if let last = edits.last, last.isNew, last.trace.didWrite { return edits.count }
    if let echo = edits.firstIndex(where: { $0.value == value }) { return echo + 1 }
    // With several outstanding, this could be the state's rewording of an early one.
    return edits.count == 1 ? 1 : 0
  }
}
