import ChairliftSupport

/// What the user does to the controls of a row. A pending update is applied first, so that the
/// newest closure runs, and nothing runs if the control has gone or been disabled. What a tap or a
/// submit changes is applied at once, or the next key could land in a field that it has cleared.
extension ListDriver {
  package func tap(_ path: ControlPath, in row: LiveRow) {
    guard case .button(_, let handler) = control(path, in: row)?.kind else { return }
    respond { handler.run(()) }
    flush()
  }

  package func submit(_ path: ControlPath, in row: LiveRow) {
    if let handler = control(path, in: row)?.field?.onSubmit { respond { handler.run(()) } }
    flush()
  }

  /// Reports the value that a field or toggle now shows.
  package func enter(
    _ value: ControlValue, at path: ControlPath, in row: LiveRow, isComposing: Bool = false
  ) {
    guard let before = row.node.control(at: path)?.value, before.isSameKind(as: value) else {
      return
    }
    // Held through the pending update, which must not write over what the user has just entered.
    row.inputs[path, default: PendingInput(before)].isHeld = true
    row.inputs[path]?.shown = value
    row.node.show(value, at: path)
    editedRows.insert(row)
    let control = control(path, in: row)

    let version = tracker.shownVersion
    let trace = Cause.trace(reading: tracker.sources) {
      control?.report(value)
    } onEnd: { [weak self] in
      self?.tracker.invalidate(.rows)
    }
    row.inputs[path]?.isHeld = isComposing
    if let graceEnd = row.inputs[path]?.record(trace, at: time.now()) {
      checkForUnseenChange(since: version)
      after(graceEnd) { $0.tracker.invalidate(.rows) }
    }
    tracker.invalidate(.rows)
  }

  /// The text field that has the keyboard. A host follows this after each update.
  package var focusedField: (row: LiveRow, path: ControlPath)? {
    focus.row.flatMap { row in focus.path.map { (row, $0) } }
  }

  /// Reports that the user has moved the keyboard to a field, or away from all of them.
  package func setFocusedField(_ field: (row: LiveRow, path: ControlPath)?) {
    if let old = focusedField, old.row.inputs[old.path]?.isHeld == true {
      old.row.inputs[old.path]?.isHeld = false
      tracker.invalidate(.rows)
    }
    focus.move(to: field)
    if !schedule.isUpdating { for tell in focus.takeChanges() { tell() } }
  }

  private func control(_ path: ControlPath, in row: LiveRow) -> Node? {
    flush()
    return row.enabledControl(at: path)
  }
}
