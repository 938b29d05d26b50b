import ChairliftDiff

/// The way from what a host shows to a new snapshot, in stages that are safe to apply.
@MainActor
final class Transition {
  struct Stage {
    let batch: Batch
    let sections: [ListSection]
    let slots: SlotMap
  }

  let old: Snapshot
  let new: Snapshot
  let stages: [Stage]
  let changesLayout: Bool

  private let sections: Changeset
  private let sectionMap: OffsetMap
  private let rows: RowChanges

  init(from old: Snapshot, to new: Snapshot) {
    (self.old, self.new) = (old, new)
    sections = Changeset(
      oldCount: old.sections.count, newCount: new.sections.count,
      oldID: { old.sections[$0].erasedID }, newID: { new.sections[$0].erasedID },
      isUpdated: { _, _ in false },
      isIdentical: { from, to, count in
        // Compared where they are, since copying an id costs as much again.
        for offset in 0..<count
        where !old.sections[from + offset].hasSameID(as: new.sections[to + offset]) {
          return false
        }
        return true
      })
    sectionMap = OffsetMap(sections)
    let origins = sections.origins(newCount: new.sections.count)
    var matcher = RowMatcher()
    var changesLayout = [.topBar, .bottomBar].contains { old.contains($0) != new.contains($0) }
    for case (let to, let from?) in origins.enumerated() {
      let (before, after) = (old.sections[from], new.sections[to])
      if after.rows.fingerprint == nil || after.rows.fingerprint != before.rows.fingerprint {
        matcher.compare(before.rows, in: from, with: after.rows, in: to)
      }
      if !changesLayout { changesLayout = after.changesLayout(from: before) }
    }
    rows = matcher.changes(old: old, new: new)
    let changes = SectionedChangeset(
      old: old.sections, new: new.sections, sections: sections, origins: origins, rows: rows)
    stages = changes.stages.map {
      Stage(batch: $0.batch, sections: $0.sections, slots: SlotMap($0.batch))
    }
    self.changesLayout = changesLayout
  }

  /// The transition of an update in which the sections builder did not run.
  init(keeping snapshot: Snapshot) {
    (old, new, stages, changesLayout) = (snapshot, snapshot, [], false)
    (sections, rows) = (Changeset(), RowChanges())
    sectionMap = OffsetMap(sections)
  }

  var operationCount: Int { stages.reduce(0) { $0 + $1.batch.count } }

  /// Where a slot ends up, or nil if it is removed.
  func destination(of slot: ListSlot) -> ListSlot? {
    var slot = slot
    for index in stages.indices {
      guard let next = stages[index].slots.destination(of: slot) else { return nil }
      slot = next
    }
    return new.contains(slot) ? slot : nil
  }

  func destination(ofSection section: Int) -> Int? {
    sectionMap.newOffset(of: section)
  }

  /// Whether a slot is neither removed nor moved, though others may shift it.
  func isSteady(_ slot: ListSlot) -> Bool {
    var slot = slot
    for index in stages.indices {
      let slots = stages[index].slots
      guard slots.isSteady(slot), let next = slots.destination(of: slot) else { return false }
      slot = next
    }
    return true
  }

  /// Where the gap is that a row leaves. It may be past the end of a section or of the list.
  func gap(leftBy path: RowPath) -> RowPath {
    stages.reduce(path) { $1.slots.gap(leftBy: $0) }
  }

  /// Where some rows end up. One that is removed is found again if its id is inserted elsewhere, as
  /// happens in a reload, and when a section gets another id.
  func destinations(of paths: [RowPath]) -> [RowPath?] {
    var found = paths.map { destination(of: .row($0))?.path }
    guard found.contains(nil) else { return found }
    let lostIDs = zip(paths, found).map { $1 == nil ? old.id(at: $0) : nil }
    let arrived = arrivals(withIDs: Set(lostIDs.compactMap { $0 }))
    let candidates = Dictionary(grouping: arrived, by: new.id(at:))
    for case (let index, let id?) in lostIDs.enumerated() {
      guard let matches = candidates[id] else { continue }
      // Ids may repeat, so prefer the row under its old neighbour, and then its own section.
      let above = index > 0 ? found[index - 1] : nil
      let section = destination(ofSection: paths[index].section)
      found[index] =
        matches.first { $0.section == above?.section && $0.item - 1 == above?.item }
        ?? matches.first { $0.section == section } ?? matches.first
    }
    return found
  }

  /// The new paths of the inserted rows that have one of `ids`. No other row's id is read.
  func arrivals(withIDs ids: Set<AnyHashable>) -> [RowPath] {
    guard !ids.isEmpty else { return [] }
    let inNewSections = sections.inserted.flatMap { section in
      new.sections[section].rows.parts.flatMap { part in
        part.group.offsets(of: ids).map {
          RowPath(section: section, item: part.start + $0)
        }
      }
    }
    return (inNewSections + filter(rows.inserted, withIDs: ids)).sorted()
  }

  /// Whether a row with `id` has been inserted, or moved to another section.
  func brings(_ id: AnyHashable) -> Bool {
    let newcomers = rows.moved.filter { destination(ofSection: $0.from.section) != $0.to.section }
    return !arrivals(withIDs: [id]).isEmpty || !filter(newcomers.map(\.to), withIDs: [id]).isEmpty
  }

  /// Whether anything above a slot comes, goes, moves or changes its layout. `to` is its new slot.
  func changesAnything(above from: ListSlot, to: ListSlot) -> Bool {
    let sectionsChange =
      from.section != to.section || sections.removed.contains { $0 <= from.section }
      || sections.inserted.contains { $0 <= to.section }
      || sections.moved.contains { $0.from <= from.section || $0.to <= to.section }
    let rowsChange =
      from != to || rows.removed.contains { .row($0) < from }
      || rows.inserted.contains { .row($0) < to }
      || rows.moved.contains { .row($0.from) < from || .row($0.to) < to }
    return sectionsChange || rowsChange || changesLayout && changesLayout(above: to)
  }

  /// The structure above `slot` is the same in both snapshots.
  private func changesLayout(above slot: ListSlot) -> Bool {
    old.contains(.topBar) != new.contains(.topBar)
      || (0...slot.section).contains { section in
        new.sections[section].style != old.sections[section].style
          || new.sections[section].rows.parts.contains { part in
            part.group.hasHeights
              && part.rows.lazy.map { ListSlot.row(RowPath(section: section, item: $0)) }
                .prefix { $0 < slot }.contains { old.height(of: $0) != new.height(of: $0) }
          }
      }
  }

  /// A group at a time, so that ids are compared in their own type.
  private func filter(_ paths: [RowPath], withIDs ids: Set<AnyHashable>) -> [RowPath] {
    let byGroup = Dictionary(grouping: paths) {
      RowPath(section: $0.section, item: $0.item - new[$0].offset)
    }
    return byGroup.flatMap { start, paths in
      new[start].group.offsets(among: paths.map { $0.item - start.item }, withIDs: ids).map {
        RowPath(section: start.section, item: start.item + $0)
      }
    }
  }
}
