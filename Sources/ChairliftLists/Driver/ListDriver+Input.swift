/// A pending update is applied first, so that the newest closure runs, and nothing runs if the
/// control has gone or been disabled.
extension ListDriver {
  /// Reports that the user selected a row. The newest handler runs, if the row is still there.
  public func select(_ row: LiveRow) {
    flush()
    guard row.slot != nil, row.isSelectable else { return }
    let handler = row.handler(for: .select)
    respond(to: row) {
      selection.choose(row)
      handler?()
    }
  }

  /// Reports that the user used a row's delete control.
  public func delete(_ row: LiveRow) {
    flush()
    guard row.slot != nil, row.marks.hasDeleteControl, let action = row.deletion else {
      return
    }
    respond(to: row, action.run)
  }

  /// Runs the newest version of a swipe or menu command, if the row still offers it.
  public func perform(_ action: RowAction, on row: LiveRow) {
    flush()
    if let newest = row.newest(action) { respond(to: row, newest.run) }
  }

  package func tap(_ path: ControlPath, in row: LiveRow) {
    activate(path, in: row) { [buttons] actions in
      actions.tap ?? actions.work.map { work in { buttons.start(work, at: path, in: row) } }
    }
  }

  package func submit(_ path: ControlPath, in row: LiveRow) {
    activate(path, in: row, action: \.submit)
    // The handler may have moved the keyboard itself.
    guard let field = focusedField, field.row === row, field.path == path,
      let key = row.enabledControl(at: path)?.field?.traits.returnKey, key == .next || key == .done
    else { return }
    let next =
      key == .next ? content.field(after: field, includingFallbacks: controls.worksFallbacks) : nil
    controls.moveFocus(to: next)
    if let slot = next?.row.slot, !slot.isBar { place.jump(to: .reveal(slot, .nearest)) }
    requestUpdate()
    flush()
  }

  package func step(by steps: Int, at path: ControlPath, in row: LiveRow) {
    flush()
    guard let value = row.enabledControl(at: path)?.control?.value(stepping: steps) else { return }
    enter(value, at: path, in: row)
  }

  /// The rows' tasks, their loads of images, and the actions of their buttons.
  package var rowWork: [Task<Void, Never>] { buttons.tasks + callbacks.tasks }

  /// Reports the value that a control now shows.
  package func enter(
    _ value: ControlValue, at path: ControlPath, in row: LiveRow, isComposing: Bool = false
  ) {
    let check = unseenChanges.prepare()
    place.userDidTouch(row)
    if controls.enter(value, at: path, in: row, isComposing: isComposing) { check() }
  }

  /// For a host in which the fields of a native view's fallback can take the keyboard.
  package func workFallbackControls() { controls.worksFallbacks = true }

  /// The text field that has the keyboard. A host follows this after each update.
  package var focusedField: (row: LiveRow, path: ControlPath)? { controls.focusedField }

  /// Reports that the user has moved the keyboard to a field, or away from all of them.
  package func setFocusedField(_ field: (row: LiveRow, path: ControlPath)?) {
    controls.moveFocus(to: field)
    if needsReload(forIndexOf: content.snapshot) { requestUpdate() }
  }

  /// Whether the screen has pull to refresh.
  public var canRefresh: Bool { content.snapshot.settings.onRefresh != nil }

  /// Whether a refresh is under way. A host follows this after each update.
  public var isRefreshing: Bool { refresher.isRefreshing }

  /// Starts a refresh, unless one is under way. It is cancelled if the list goes first.
  public func refresh() {
    refresher.start(didEnd: unseenChanges.prepare())
  }

  /// Waits for the refresh that is under way, if one is.
  package func waitForRefresh() async { await refresher.wait() }

  private func activate(
    _ path: ControlPath, in row: LiveRow, action: (Control.Actions) -> (() -> Void)?
  ) {
    flush()
    guard let handler = (row.enabledControl(at: path)?.control?.actions).flatMap(action) else {
      return
    }
    respond(to: row, handler)
    // At once, or the next key could land in a field that the handler has cleared.
    flush()
  }

  private func respond(to row: LiveRow, _ handler: () -> Void) {
    place.userDidTouch(row)
    controls.userDidTap()
    unseenChanges.respond(handler)
  }
}
