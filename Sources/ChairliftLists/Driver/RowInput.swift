/// Passes the user's taps, commands and edits in a row on to the app.
///
/// A pending update is applied first, so that the newest closure runs, and nothing runs if the
/// control has gone or been disabled.
@MainActor
final class RowInput {
  private let content: ShownContent
  private let place: ReaderPlace
  private let controls: ControlInput
  private let selection: SelectionInput
  private let buttons: ButtonWork
  private let unseenChanges: UnseenChangeCheck
  private let scheduler: UpdateScheduler

  init(
    content: ShownContent, place: ReaderPlace, controls: ControlInput, selection: SelectionInput,
    buttons: ButtonWork, unseenChanges: UnseenChangeCheck, scheduler: UpdateScheduler
  ) {
    (self.content, self.place, self.controls) = (content, place, controls)
    (self.selection, self.buttons) = (selection, buttons)
    (self.unseenChanges, self.scheduler) = (unseenChanges, scheduler)
  }

  func select(_ row: LiveRow) {
    scheduler.flush()
    guard row.slot != nil, row.isSelectable else { return }
    let handler = row.handler(for: .select)
    respond(to: row) {
      selection.choose(row)
      handler?()
    }
  }

  func delete(_ row: LiveRow) {
    scheduler.flush()
    guard row.slot != nil, row.marks.hasDeleteControl, let action = row.deletion else { return }
    respond(to: row, action.run)
  }

  func perform(_ action: RowAction, on row: LiveRow) {
    scheduler.flush()
    if let newest = row.newest(action) { respond(to: row, newest.run) }
  }

  func tap(_ path: ControlPath, in row: LiveRow) {
    activate(path, in: row) { [buttons] actions in
      actions.tap ?? actions.work.map { work in { buttons.start(work, at: path, in: row) } }
    }
  }

  /// Runs a field's `onSubmit`, and then moves the keyboard as a Next or Done key says.
  func submit(_ path: ControlPath, in row: LiveRow) {
    activate(path, in: row, action: \.submit)
    // The handler may have moved the keyboard itself.
    guard let field = controls.focusedField, field.row === row, field.path == path,
      let key = row.enabledControl(at: path)?.field?.traits.returnKey, key == .next || key == .done
    else { return }
    let next =
      key == .next ? content.field(after: field, includingFallbacks: controls.worksFallbacks) : nil
    controls.moveFocus(to: next)
    if let slot = next?.row.slot, !slot.isBar { place.jump(to: .reveal(slot, .nearest)) }
    scheduler.requestUpdate()
    scheduler.flush()
  }

  func step(by steps: Int, at path: ControlPath, in row: LiveRow) {
    scheduler.flush()
    guard let value = row.enabledControl(at: path)?.control?.value(stepping: steps) else { return }
    enter(value, at: path, in: row, isComposing: false)
  }

  func enter(_ value: ControlValue, at path: ControlPath, in row: LiveRow, isComposing: Bool) {
    let check = unseenChanges.prepare()
    place.userDidTouch(row)
    if controls.enter(value, at: path, in: row, isComposing: isComposing) { check() }
  }

  private func activate(
    _ path: ControlPath, in row: LiveRow, action: (Control.Actions) -> (() -> Void)?
  ) {
    scheduler.flush()
    guard let handler = (row.enabledControl(at: path)?.control?.actions).flatMap(action) else {
      return
    }
    respond(to: row, handler)
    // At once, or the next key could land in a field that the handler has cleared.
    scheduler.flush()
  }

  private func respond(to row: LiveRow, _ handler: () -> Void) {
    place.userDidTouch(row)
    controls.userDidTap()
    unseenChanges.respond(handler)
  }
}
