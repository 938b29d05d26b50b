import ChairliftDiff

/// One run of the sections builder, as hosts see it.
@MainActor
struct Snapshot {
  /// The ids of the sections that stand for the list's own header, footer and empty state.
  private enum Fixture {
    case header, footer, emptyState
  }

  var sections: [ListSection] = []
  @Boxed var settings: ListSettings
  /// True if the closures are gone, and only the structure is left.
  var isSkeleton: Bool = false

  init() {
    settings = ListSettings()
  }

  /// Unless the host `hasSearchBar`, a search field becomes part of the top bar.
  init(_ content: ListContent, hasSearchBar: Bool = false) {
    settings = content.settings
    if !hasSearchBar, let search = settings.frame.search {
      settings.bars[.topBar] = { [own = settings.bars[.topBar]] in
        Element.vStack {
          search.field
          if let own { own() }
        }
      }
    }
    func fixture(_ id: Fixture, _ content: (() -> Element)?) -> [ListSection] {
      guard let content else { return [] }
      var section = ListSection(id: id) { LazyComponent(content: content) }
      section.details.isFixture = true
      return [section]
    }
    sections = content.sections
    if settings.appearance == .insetGrouped {
      for index in sections.indices {
        sections[index].look.style.isInsetGrouped =
          sections[index].style.requestedLayout.kind == .list
      }
    }
    if sections.allSatisfy({ $0.count == 0 }) {
      sections += fixture(.emptyState, settings.emptyState)
    }
    if settings.header != nil || settings.footer != nil {
      sections = fixture(.header, settings.header) + sections + fixture(.footer, settings.footer)
    }
  }

  subscript(path: RowPath) -> RowSource {
    sections[path.section].rows[path.item]
  }

  /// False if a collection was not a value, and has changed since it was handed over.
  var isIntact: Bool {
    for index in sections.indices where !sections[index].rows.isIntact { return false }
    return true
  }

  func contains(_ slot: ListSlot) -> Bool {
    guard let path = slot.path else { return content(of: slot) != nil }
    return sections.indices.contains(path.section)
      && (0..<sections[path.section].count).contains(path.item)
  }

  /// Runs the app's closures for a slot. A row that has left the list has none, and is empty.
  func build(_ slot: ListSlot?) -> BuiltRow {
    guard let slot else { return BuiltRow(element: .empty) }
    guard let path = slot.path else {
      return BuiltRow(element: content(of: slot)?() ?? .empty, height: height(of: slot))
    }
    let row = self[path]
    var built = row.group.build(at: row.offset)
    if built.height == nil { built.height = rowHeight(inSection: path.section) }
    return built
  }

  /// The closure of a header, a footer or a bar.
  private func content(of slot: ListSlot) -> (() -> Element)? {
    guard sections.indices.contains(slot.section) else { return settings.bars[slot] }
    return slot == .header(section: slot.section)
      ? sections[slot.section].look.header : sections[slot.section].look.footer
  }

  func id(at path: RowPath) -> AnyHashable? {
    let source = self[path]
    return source.group.id(at: source.offset)
  }

  func height(of slot: ListSlot) -> Double? {
    var style: SectionStyle { sections[slot.section].style }
    switch slot.kind {
    case .topBar, .bottomBar: return nil
    case .header: return style.headerHeight
    case .footer: return style.footerHeight
    case .row(let path):
      let row = self[path]
      return row.group.height(at: row.offset) ?? rowHeight(inSection: path.section)
    }
  }

  private func rowHeight(inSection section: Int) -> Double? {
    sections[section].style.showsEmptyState ? nil : sections[section].style.rowHeight
  }

  /// The sections that are in the index. One with no rows has nothing to scroll to.
  var indexTitles: [(title: String, section: Int)] {
    sections.indices.compactMap { index in
      guard let title = sections[index].style.indexTitle, sections[index].count > 0,
        !sections[index].style.showsEmptyState
      else { return nil }
      return (title, index)
    }
  }

  func canMoveRow(at path: RowPath) -> Bool {
    guard let family = self[path].group.family else { return false }
    return sections[path.section].details.moveHandler?.idType == family.idType
      && self[path].group.isIntact
  }

  func path(of id: AnyHashable, in sectionID: AnyHashable? = nil) -> RowPath? {
    for (offset, section) in sections.enumerated() where sectionID ?? section.id == section.id {
      if let item = section.rows.item(withID: id) { return RowPath(section: offset, item: item) }
    }
    return nil
  }

  /// The first header, row or footer at or after `path`, which may be past its section's end.
  func firstSlot(from path: RowPath) -> ListSlot? {
    for section in sections.indices.dropFirst(path.section) {
      let item = section == path.section ? path.item : 0
      let slots: [ListSlot] = [
        .header(section: section), .row(RowPath(section: section, item: item)),
        .footer(section: section),
      ]
      if let slot = slots.dropFirst(item > 0 ? 1 : 0).first(where: contains) { return slot }
    }
    return nil
  }

  /// Up to `limit` rows after `path`, or before it if `step` is -1, nearest first.
  func rows(beyond path: RowPath, step: Int, limit: Int) -> [RowPath] {
    var found: [RowPath] = []
    var next = path
    while found.count < limit {
      next.item += step
      while !contains(.row(next)) {
        next.section += step
        guard sections.indices.contains(next.section) else { return found }
        next.item = step > 0 ? 0 : sections[next.section].count - 1
      }
      found.append(next)
    }
    return found
  }
}
