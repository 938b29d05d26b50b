import ChairliftSupport

/// One value outside any row, such as a search text or a tab, which shows what the user chose until the
/// state has answered.
@MainActor
package final class HeldValue {
  /// How long to wait for an answer that cannot be followed.
  package static let grace: Duration = PendingInput.grace

  private let time: Timekeeper
  private var pending: PendingInput?

  package init(time: Timekeeper) {
    self.time = time
  }

  /// Runs `report`, which tells the app. `refresh` is called whenever ``resolve(_:)`` may have changed.
  package func enter(
    _ value: ControlValue, over stated: ControlValue, isComposing: Bool = false,
    sources: Set<SourceID>, report: () -> Void, refresh: @escaping @MainActor () -> Void
  ) {
    pending = pending ?? PendingInput(stated)
    pending?.enter(value)
    let trace = Cause.trace(reading: sources, report, onEnd: refresh)
    if let graceEnd = pending?.record(trace, isComposing: isComposing, at: time.now()) {
      time.setAlarm(at: graceEnd, refresh)
    }
    refresh()
  }

  /// What to show in place of the state's value, if anything.
  package func resolve(_ stated: ControlValue?) -> ControlValue? {
    let shown = pending?.resolve(stated, at: time.now())
    if shown == nil { pending = nil }
    return shown
  }
}
