import ChairliftDiff
import ChairliftSupport

extension ListDriver {
  /// Whether the user may drag a row.
  public func canMove(_ row: LiveRow) -> Bool {
    guard let path = row.slot?.path, let family = shown[path].group.family else { return false }
    return shown.sections[path.section].moveHandler?.idType == family.idType
      && shown[path].group.isIntact && !row.node.style.isDisabled
  }

  /// Starts a drag if the row may move. Updates then wait until ``endDrag()``.
  public func beginDrag(_ row: LiveRow) -> Bool {
    guard draggedRow == nil, canMove(row) else { return false }
    draggedRow = row
    return true
  }

  /// The allowed place nearest to where the dragged row is held, as a path after the move. It is
  /// nil if that section cannot take the row.
  public func dropTarget(near proposed: RowPath) -> RowPath? {
    landing(near: proposed)?.path
  }

  /// The place one before or after the dragged row, for moving it by keyboard. At the end of a
  /// section, that is in the nearest section that takes it.
  package func dropTarget(stepping step: Int) -> RowPath? {
    guard let from = draggedPath else { return nil }
    let others =
      step > 0 ? Array(sections.indices.dropFirst(from.section + 1)) : (0..<from.section).reversed()
    let proposals =
      [RowPath(section: from.section, item: from.item + step)]
      + others.map { RowPath(section: $0, item: step > 0 ? 0 : sections[$0].count) }
    return proposals.lazy.compactMap(dropTarget(near:)).first { $0 != from }
  }

  /// Records that the view has moved the dragged row, and tells the app.
  ///
  /// The host is not called, so this is safe inside `moveItemAt`. The row stays where it was dropped
  /// until the app's work on the move has ended, and then goes back if the state did not follow.
  public func drop(at proposed: RowPath) {
    guard let from = draggedRow?.slot?.path, let (to, part) = landing(near: proposed), to != from,
      let origin = RowSeat(at: from, in: shown)
    else { return }
    let sourceOffset = shown[from].offset
    let moved = shown.moving(from, to: to, inPart: part)
    guard let target = RowSeat(at: to, in: moved) else { return }
    install(moved, relocating: SlotMap(.moving(Move(from: from, to: to))).destination)

    var move = RowMove(
      id: origin.id, before: target.nextID, sourceSection: origin.section,
      destinationSection: target.section)
    move.offsets = (sourceOffset, moved[to].offset)
    let trace = Cause.trace(reading: tracker.sources) {
      moved.sections[to.section].moveHandler?.run(move)
    } onEnd: { [weak self] in
      self?.setNeedsUpdate()
    }
    if trace.didStartWork { pendingDrops.add(from: origin, to: target, cause: trace.cause) }
    setNeedsUpdate()
  }

  /// Lets updates go on. UIKit needs this to come a turn later than the drop.
  public func endDrag() {
    draggedRow = nil
    resumeUpdates()
  }

  /// The nearest path among rows of the dragged row's family, and the group that it is in.
  private func landing(near proposed: RowPath) -> (path: RowPath, part: Int)? {
    guard let from = draggedRow?.slot?.path, let family = shown[from].group.family,
      shown.sections.indices.contains(proposed.section),
      shown.sections[proposed.section].moveHandler?.idType == family.idType
    else { return nil }
    func closingGap(_ item: Int) -> Int {
      proposed.section == from.section && item > from.item ? item - 1 : item
    }
    let places: [(path: RowPath, part: Int)] = shown.sections[proposed.section].rows.parts
      .enumerated().filter { $1.group.family == family && $1.group.isIntact }
      .map { index, part in
        let item = min(
          max(proposed.item, closingGap(part.start)), closingGap(part.rows.upperBound))
        return (RowPath(section: proposed.section, item: item), index)
      }
    return places.min { abs($0.path.item - proposed.item) < abs($1.path.item - proposed.item) }
  }
}
