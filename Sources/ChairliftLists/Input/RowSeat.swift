import ChairliftDiff

/// Where a lazy row is, told by ids, so that it can be found again in a later snapshot.
@MainActor
struct RowSeat {
  let id: AnyHashable

  private let section: SectionKey
  private let builderPath: BuilderPath
  private let family: (any RowFamily.Type)?
  /// Within its group.
  private let offset: Int
  private let neighbours: Neighbours<AnyHashable>

  init?(at path: RowPath, in snapshot: Snapshot) {
    let section = snapshot.sections[path.section]
    let part = section.rows.parts[section.rows.partIndex(of: path.item)]
    let offset = path.item - part.start
    guard let id = part.group.id(at: offset) else { return nil }
    (self.id, self.offset) = (id, offset)
    self.section = SectionKey(section: path.section, in: snapshot)
    (builderPath, family) = (part.builderPath, part.group.family)
    let reach = Neighbours<AnyHashable>.reach
    neighbours = Neighbours(
      above: (0..<offset).suffix(reach).compactMap(part.group.id),
      below: (offset + 1..<part.group.count).prefix(reach).compactMap(part.group.id))
  }

  /// What to tell the app of a row that went from this seat to another.
  func move(to target: RowSeat) -> RowMove<AnyHashable> {
    var move = RowMove(
      id: id, before: target.nextID, sourceSection: section.id,
      destinationSection: target.section.id)
    move.neighbours = target.neighbours
    move.offsets = MoveOffsets(
      row: (offset, target.offset), sectionRank: (section.rank, target.section.rank))
    return move
  }

  /// The row's path, unless it has gone or moved. It has moved if both its neighbours are new and it
  /// is now on the other side of an old one.
  func rowStillThere(in snapshot: Snapshot) -> RowPath? {
    guard let (section, _, part) = findGroup(in: snapshot), let offset = part.group.offset(of: id)
    else { return nil }
    let path = RowPath(section: section, item: part.start + offset)
    guard let now = RowSeat(at: path, in: snapshot) else { return nil }
    if now.previousID == previousID || now.nextID == nextID { return path }
    let hasPassedOne =
      previousID.flatMap(part.group.offset) ?? .min > offset
      || nextID.flatMap(part.group.offset) ?? .max < offset
    return hasPassedOne ? nil : path
  }

  /// The path, after the move, that puts the row at `from` in this seat, and the group that it is in.
  /// Pass `section` if it is known where the section is now, since it may have another id.
  func landing(for from: RowPath, in snapshot: Snapshot, section: Int? = nil) -> (
    RowPath, part: Int
  )? {
    guard let (section, index, part) = findGroup(in: snapshot, section: section),
      family == snapshot[from].group.family
    else { return nil }
    let found = part.group.offsets(of: neighbours.ids)
      .filter { RowPath(section: section, item: part.start + $0) != from }
      .compactMap { offset in part.group.id(at: offset).map { (offset, $0) } }
    let item = part.start + (neighbours.gap(among: found) ?? min(offset, part.group.count))
    let closesUp = section == from.section && from.item < item
    return (RowPath(section: section, item: closesUp ? item - 1 : item), index)
  }

  private var previousID: AnyHashable? { neighbours.above.last }
  private var nextID: AnyHashable? { neighbours.below.first }

  private func findGroup(in snapshot: Snapshot, section known: Int? = nil) -> (
    section: Int, index: Int, part: RowIndex.Part
  )? {
    guard let section = known ?? section.closestSection(in: snapshot) else { return nil }
    let parts = snapshot.sections[section].rows.parts
    let fitting = parts.indices.filter {
      parts[$0].group.family == family && parts[$0].group.isIntact
    }
    let index = fitting.first { parts[$0].builderPath == builderPath } ?? fitting.first
    return index.map { (section, $0, parts[$0]) }
  }
}
