import ChairliftDiff

/// Views ask about slots that have gone, so none of these traps.
extension ListDriver {
  /// The sections that the host shows.
  public var sections: [ListSection] { content.snapshot.sections }

  /// The number of rows in a section.
  public func rowCount(inSection section: Int) -> Int {
    sections.indices.contains(section) ? sections[section].count : 0
  }

  /// Whether a row, header or footer exists.
  public func contains(_ slot: ListSlot) -> Bool {
    content.snapshot.contains(slot)
  }

  /// The row, header or footer at a slot, built if it is not live. Hold it while it has a view.
  ///
  /// A slot that does not exist gives an empty row that is not in the list.
  public func row(at slot: ListSlot) -> LiveRow {
    content.row(at: slot)
  }

  /// The height of a slot in points, or nil if it sizes itself. Nothing is built.
  public func height(of slot: ListSlot) -> Double? {
    content.restoreClosures()
    return contains(slot) ? content.snapshot.height(of: slot) : nil
  }

  /// Whether the list is in edit mode. Each row's ``LiveRow/marks`` say what that means for it.
  public var isEditing: Bool { content.snapshot.settings.isEditing }

  /// How the list looks, if it says. Each section's style says what that means for it.
  public var appearance: ListAppearance? { content.snapshot.settings.appearance }

  /// The index at the side of the list. A host follows this after each update.
  public var indexTitles: [(title: String, section: Int)] { content.snapshot.indexTitles }

  package var hasSelection: Bool { sections.contains { $0.hasSelection } }

  package func allowsMultipleSelection(inSection section: Int) -> Bool {
    sections[section].selection?.stated.mode == .multiple
  }

  package func hostLayout(ofSection section: Int) -> Any? {
    guard sections.indices.contains(section), sections[section].hostLayout != nil else {
      return nil
    }
    content.restoreClosures()
    return sections[section].hostLayout
  }

  package var isChat: Bool { content.snapshot.settings.isChat }
  package var animatesChanges: Bool { content.snapshot.settings.isAnimated }

  package func style(ofSection section: Int) -> SectionStyle {
    sections.indices.contains(section) ? sections[section].style : SectionStyle()
  }

  /// Whether a row is in a grid or a carousel, where it has no margins.
  public func isTile(_ row: LiveRow) -> Bool {
    row.slot?.path.map { style(ofSection: $0.section).layout != .list } ?? false
  }

  /// Whether the row as a whole does anything, and so can take the keyboard's cursor.
  public func isInteractive(_ row: LiveRow) -> Bool {
    row.isSelectable || !row.allActions.isEmpty || canMove(row)
  }

  package func item(at path: RowPath) -> Any? {
    content.restoreClosures()
    guard contains(.row(path)) else { return nil }
    let source = content.snapshot[path]
    return source.group.item(at: source.offset)
  }

  package func path(of id: AnyHashable, in section: AnyHashable?) -> RowPath? {
    content.snapshot.path(of: id, in: section)
  }
}
