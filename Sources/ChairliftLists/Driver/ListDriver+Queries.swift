import ChairliftDiff

/// What the host shows. Views ask about places that have gone, so none of these traps.
extension ListDriver {
  /// The sections that the host shows.
  public var sections: [ListSection] { shown.sections }

  /// The number of rows in a section.
  public func rowCount(inSection section: Int) -> Int {
    shown.sections.indices.contains(section) ? shown.sections[section].count : 0
  }

  /// Whether a row, header or footer exists.
  public func contains(_ slot: ListSlot) -> Bool {
    shown.contains(slot)
  }

  /// The height of a slot in points, or nil if it sizes itself. Nothing is built.
  public func height(of slot: ListSlot) -> Double? {
    restoreClosures()
    return shown.contains(slot) ? shown.height(of: slot) : nil
  }

  package func style(ofSection section: Int) -> SectionStyle {
    shown.sections.indices.contains(section) ? shown.sections[section].style : SectionStyle()
  }

  /// Whether a row is in a grid or a carousel, where it has no margins.
  package func isTile(_ row: LiveRow) -> Bool {
    row.slot?.path.map { style(ofSection: $0.section).layout != .list } ?? false
  }

  /// Whether the row as a whole does anything, and so can take the keyboard's cursor.
  package func isInteractive(_ row: LiveRow) -> Bool {
    row.isSelectable || !row.allActions.isEmpty || canMove(row)
  }

  package func item(at path: RowPath) -> Any? {
    shown.contains(.row(path)) ? shown[path].group.item(at: shown[path].offset) : nil
  }

  package func path(of id: AnyHashable, in section: AnyHashable?) -> RowPath? {
    shown.path(of: id, in: section)
  }

  package var isChat: Bool { shown.settings.isChat }
  package var isUpdating: Bool { schedule.isUpdating }
  package var isAwaitingBatches: Bool { schedule.unfinishedBatches > 0 }
  package var draggedPath: RowPath? { draggedRow?.slot?.path }
}
