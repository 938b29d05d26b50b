import ChairliftDiff

/// The rows that a reader reads and that pages are made of, as against spinners, errors and titles.
///
/// Those are the lazy rows. But a list with none, outside carousels, has its data in static rows.
@MainActor
struct ContentRows {
  private let sections: [ListSection]
  private let includesStaticRows: Bool

  init(_ snapshot: Snapshot) {
    sections = snapshot.sections
    includesStaticRows = !sections.contains { $0.rows.hasLazyGroup && !$0.style.isCarousel }
  }

  var count: Int { sections.indices.reduce(0) { $0 + count(inSection: $1) } }

  func count(inSection section: Int, before item: Int = .max) -> Int {
    sections[section].rows.parts.reduce(0) {
      $0 + (isContent($1.group, inSection: section) ? $1.rows.clamped(to: 0..<item).count : 0)
    }
  }

  func count(before path: RowPath) -> Int {
    (0..<path.section).reduce(count(inSection: path.section, before: path.item)) {
      $0 + count(inSection: $1)
    }
  }

  func contains(_ path: RowPath) -> Bool {
    isContent(sections[path.section].rows[path.item].group, inSection: path.section)
  }

  /// The first or the last of them in some sections.
  func outermost(at edge: ListEdge, in scope: Range<Int>) -> RowPath? {
    for section in edge == .start ? Array(scope) : scope.reversed() {
      let parts = sections[section].rows.parts.filter {
        isContent($0.group, inSection: section) && $0.group.count > 0
      }
      guard let item = edge == .start ? parts.first?.start : parts.last?.rows.last else { continue }
      return RowPath(section: section, item: item)
    }
    return nil
  }

  private func isContent(_ group: any RowGroup, inSection section: Int) -> Bool {
    group.isLazy
      || includesStaticRows && !sections[section].details.isFixture
        && !sections[section].style.showsEmptyState
  }
}

extension Transition {
  /// How many more rows of content there are afterwards.
  var growth: Int { ContentRows(new).count - ContentRows(old).count }
}
