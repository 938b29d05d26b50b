import ChairliftDiff
import ChairliftSupport

/// What the user has entered in controls, and which field has the keyboard.
@MainActor
final class ControlInput {
  /// Whether the host lets the user work the controls of a native view's fallback.
  var worksFallbacks: Bool = false

  private let place: ReaderPlace
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let time: Timekeeper
  // Each row that is built reads the next three, and no access to them lasts while other code runs.
  /// Holding a row keeps it live, so that its input is still there if it scrolls back.
  @exclusivity(unchecked) private var inputs: [LiveRow: [ControlPath: PendingInput]] = [:]
  /// Rows whose views do not show all of what was entered, such as a stepper's number.
  @exclusivity(unchecked) private var undrawn: Set<LiveRow> = []
  @exclusivity(unchecked) private var focus = FieldFocus()

  init(place: ReaderPlace, tracker: ReadTracker, scheduler: UpdateScheduler, time: Timekeeper) {
    self.place = place
    self.tracker = tracker
    self.scheduler = scheduler
    self.time = time
  }

  var focusedField: FieldFocus.Field? { focus.current }
  /// The rows with a field whose `focused` modifier is true.
  var pathsWishingForFocus: [RowPath] { focus.wishingPaths }

  func hasInput(in row: LiveRow) -> Bool { inputs[row] != nil }

  /// Tells the app the value that a control now shows. Returns whether that had no visible effect.
  func enter(_ value: ControlValue, at path: ControlPath, in row: LiveRow, isComposing: Bool)
    -> Bool
  {
    guard let shown = row.node.control(at: path)?.control, let before = shown.value,
      before.isSameKind(as: value)
    else { return false }
    if shown.range != nil {
      undrawn.insert(row)
      tracker.invalidate(.rows)
      // A slider's thumb can move without reaching another step.
      if value == before { return false }
    }
    inputs[row, default: [:]][path, default: PendingInput(before)].enter(value)
    row.node.show(value, at: path)
    scheduler.flush()

    let control = row.enabledControl(at: path)
    let rebuildRows: @MainActor () -> Void = { [weak tracker] in tracker?.invalidate(.rows) }
    let trace = Cause.trace(
      reading: tracker.sources, { control?.report(value) }, onEnd: rebuildRows)
    let graceEnd = inputs[row]?[path]?.record(trace, isComposing: isComposing, at: time.now())
    rebuildRows()
    // At once, so that no change of the app's own is taken for a part of the answer.
    if isComposing { scheduler.flush() }
    guard let graceEnd else { return false }
    time.setAlarm(at: graceEnd, rebuildRows)
    return true
  }

  func userDidTap() {
    guard let (row, path) = focus.current, inputs[row]?[path]?.isComposing == true else { return }
    inputs[row]?[path]?.userDidTap()
    tracker.invalidate(.rows)
  }

  /// The user has moved the keyboard to a field, or away from all of them.
  func moveFocus(to field: FieldFocus.Field?) {
    if let old = focus.current, old.row !== field?.row || old.path != field?.path,
      inputs[old.row]?[old.path]?.isComposing == true
    {
      inputs[old.row]?[old.path]?.endComposition()
      tracker.invalidate(.rows)
    }
    focus.move(to: field)
    if !scheduler.isUpdating { for tell in takeFocusCallbacks() { tell() } }
  }

  /// Makes a row's new node show what the user has entered, and follows its `focused` modifiers.
  ///
  /// Returns whether a control's value has changed, which `reconfigure(when:)` would hide.
  func overlay(on node: inout Node, of row: LiveRow) -> Bool {
    var didChangeValue = !undrawn.isEmpty && undrawn.remove(row) != nil
    if !row.lastRewrites.isEmpty { row.lastRewrites = [:] }
    if !inputs.isEmpty, var pending = inputs[row] {
      for path in pending.keys {
        let rewrite = pending[path]?.rewrite
        let value = pending[path]?.resolve(node.control(at: path)?.value, at: time.now())
        if let value { node.show(value, at: path) } else { pending[path] = nil }
        if value == nil { row.lastRewrites[path] = rewrite }
        if node.control(at: path)?.value != row.node.control(at: path)?.value {
          didChangeValue = true
        }
      }
      inputs[row] = pending.isEmpty ? nil : pending
    }
    if focus.hasWishes || node.statesFocus {
      focus.follow(
        node.controls(includingFallbacks: worksFallbacks), in: row,
        isAppsDoing: scheduler.isUpdating || place.isScrollingOnRequest)
    }
    return didChangeValue
  }

  /// Forgets the controls that an update has removed.
  func updateDidEnd() {
    if !inputs.isEmpty { inputs = inputs.filter { $0.key.slot != nil } }
    undrawn = []
    focus.forgetRemovedFields()
  }

  func takeFocusCallbacks() -> [() -> Void] {
    focus.takeChanges()
  }
}
