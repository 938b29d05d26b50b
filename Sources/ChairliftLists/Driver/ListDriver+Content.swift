import ChairliftDiff

/// Questions about what is shown. Views ask about slots that have gone, so no public one traps.
extension ListDriver {
  /// The sections that the host shows.
  public var sections: [ListSection] { snapshot.sections }

  /// The number of rows in a section.
  public func rowCount(inSection section: Int) -> Int {
    sections.indices.contains(section) ? sections[section].count : 0
  }

  /// Whether a row, header or footer exists.
  public func contains(_ slot: ListSlot) -> Bool {
    snapshot.contains(slot)
  }

  /// The height of a slot in points, or nil if it sizes itself. Nothing is built.
  public func height(of slot: ListSlot) -> Double? {
    let snapshot = snapshotWithClosures()
    return snapshot.contains(slot) ? snapshot.height(of: slot) : nil
  }

  /// Whether the list is in edit mode. Each row's ``LiveRow/marks`` say which controls it then has.
  public var isEditing: Bool { snapshot.settings.isEditing }

  /// The appearance that the list asks for, or nil if it asks for none. Each section's
  /// ``ListSection/style`` already allows for it.
  public var appearance: ListAppearance? { snapshot.settings.appearance }

  /// The titles of the index at the side of the list, each with its section's offset. A host reads
  /// this after each update.
  public var indexTitles: [(title: String, section: Int)] { snapshot.indexTitles }

  package var hasSelection: Bool { sections.contains { $0.hasSelection } }

  package func allowsMultipleSelection(inSection section: Int) -> Bool {
    sections[section].selection?.stated.mode == .multiple
  }

  package func takesDrops(inSection section: Int) -> Bool {
    sections[section].details.moveHandler != nil
  }

  package func hostLayout(ofSection section: Int) -> Any? {
    guard sections.indices.contains(section), sections[section].hostLayout != nil else {
      return nil
    }
    return snapshotWithClosures().sections[section].hostLayout
  }

  package var isChat: Bool { snapshot.settings.isChat }
  package var animatesChanges: Bool { snapshot.settings.isAnimated }

  package func style(ofSection section: Int) -> SectionStyle {
    sections.indices.contains(section) ? sections[section].style : SectionStyle()
  }

  /// Whether a row is in a grid or a carousel, where it has no margins.
  public func isTile(_ row: LiveRow) -> Bool {
    row.slot?.path.map { style(ofSection: $0.section).layout != .list } ?? false
  }

  /// Whether a row can be selected or dragged, or has commands, so that keyboard navigation should
  /// stop at it.
  public func isInteractive(_ row: LiveRow) -> Bool {
    row.isSelectable || !row.allActions.isEmpty || canMove(row)
  }

  package func item(at path: RowPath) -> Any? {
    let snapshot = snapshotWithClosures()
    guard snapshot.contains(.row(path)) else { return nil }
    let source = snapshot[path]
    return source.group.item(at: source.offset)
  }

  package func path(of id: AnyHashable, in section: AnyHashable?) -> RowPath? {
    snapshot.path(of: id, in: section)
  }
}
