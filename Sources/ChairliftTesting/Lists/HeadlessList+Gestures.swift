import ChairliftDiff
import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// Taps the row that shows this text.
  public func select(_ text: String) throws {
    try act {
      driver.select(try row(showing: text) { $0.isSelectable ? nil : "cannot be selected" })
    }
  }

  /// Uses the delete control of the row that shows this text, in edit mode.
  public func delete(_ text: String) throws {
    try act {
      driver.delete(
        try row(showing: text) { $0.marks.hasDeleteControl ? nil : "has no delete control" })
    }
  }

  /// Chooses a title from the index at the side of the list, which scrolls to its section.
  public func chooseFromIndex(_ title: String) throws {
    try act {
      guard let entry = driver.indexTitles.first(where: { $0.title == title }) else {
        throw failure("The index has \(indexTitles), not \"\(title)\".")
      }
      host.chooseFromIndex(section: entry.section)
    }
  }

  /// Swipes a row and taps one of the commands that this reveals.
  ///
  /// - Parameters:
  ///   - text: A text that the row shows.
  ///   - edge: The side of the row on which the commands appear.
  ///   - title: The title of the command.
  public func swipe(_ text: String, edge: RowAction.Edge = .trailing, choosing title: String) throws
  {
    try choose(title, on: text) { $0.swipeActions(edge) }
  }

  /// Opens a row's context menu and picks a command.
  ///
  /// - Parameters:
  ///   - text: A text that the row shows.
  ///   - title: The title of the command.
  public func openMenu(of text: String, choosing title: String) throws {
    try choose(title, on: text) { $0.menuActions }
  }

  /// Picks up the row that shows this text. Updates wait until it is dropped.
  public func beginDrag(_ text: String) throws {
    try act {
      guard !isDragging else { throw failure("Another row is being dragged.") }
      let row = try row(showing: text) { driver.canMove($0) ? nil : "cannot be dragged" }
      isDragging = driver.beginDrag(row)
    }
  }

  /// Drops the dragged row at a place, or as near as is allowed. It throws if the section does not
  /// take the row.
  ///
  /// - Parameters:
  ///   - section: The offset of the section to drop it in, from 0.
  ///   - item: The offset that the row is to have in that section, from 0.
  public func drop(inSection section: Int, item: Int) throws {
    let path = RowPath(section: section, item: item)
    guard isDragging else { throw failure("No row is being dragged.") }
    guard driver.dropTarget(near: path) != nil else {
      cancelDrag()
      throw failure("Section \(section) does not take this row.")
    }
    isDragging = false
    host.drop(at: path)
  }

  /// Lets go of the dragged row where it was.
  public func cancelDrag() {
    isDragging = false
    act { driver.endDrag() }
  }

  /// Drags a row and drops it.
  ///
  /// - Parameters:
  ///   - text: A text that the row shows.
  ///   - section: The offset of the section to drop it in, from 0.
  ///   - item: The offset that the row is to have in that section, from 0.
  public func move(_ text: String, toSection section: Int, item: Int) throws {
    try beginDrag(text)
    try drop(inSection: section, item: item)
  }

  /// Whether the refresh indicator is showing.
  public var isRefreshing: Bool { driver.isRefreshing }

  /// Pulls to refresh, without waiting for the refresh to end.
  public func beginRefresh() throws {
    try act {
      guard driver.canRefresh else { throw failure("The list has no `onRefresh` option.") }
      driver.refresh()
    }
  }

  /// Pulls to refresh, unless a refresh is under way, and waits for it to end.
  public func refresh() async throws {
    try beginRefresh()
    await driver.waitForRefresh()
    flush()
  }

  private func choose(_ title: String, on text: String, from offer: (LiveRow) -> [RowAction]) throws
  {
    try act {
      let row = try row(showing: text) { row in
        let titles = offer(row).map(\.title)
        if titles.contains(title) { return nil }
        return row.allActions.contains { $0.title == title }
          ? "offers \"\(title)\" only by another gesture" : "offers \(titles), not \"\(title)\""
      }
      offer(row).first { $0.title == title }.map { driver.perform($0, on: row) }
    }
  }
}
