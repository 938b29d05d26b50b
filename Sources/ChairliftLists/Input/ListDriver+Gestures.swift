extension ListDriver {
  /// Reports that the user selected a row. The newest handler runs, if the row is still there.
  public func select(_ row: LiveRow) {
    flush()
    if row.slot != nil, row.isSelectable { row.notify(.select) }
  }

  /// Runs the newest version of a swipe or menu command, if the row still offers it.
  public func perform(_ action: RowAction, on row: LiveRow) {
    flush()
    guard row.slot != nil else { return }
    row.allActions.first { $0.title == action.title && $0.place == action.place }?.run()
  }

  /// Whether the screen has pull to refresh.
  public var canRefresh: Bool { shown.settings.onRefresh != nil }

  /// Whether a refresh is under way. A host follows this after each update.
  public var isRefreshing: Bool { refreshTask != nil }

  /// Starts a refresh, unless one is under way. It is cancelled if the list goes first.
  public func refresh() {
    flush()
    guard !isRefreshing, let action = shown.settings.onRefresh else { return }
    refreshTask = Task { [weak self] in
      await action()
      self?.refreshTask = nil
      self?.tracker.invalidate(.rows)
    }
    tracker.invalidate(.rows)
  }

  /// Waits for the refresh that is under way, if one is.
  package func waitForRefresh() async {
    await refreshTask?.value
  }
}
