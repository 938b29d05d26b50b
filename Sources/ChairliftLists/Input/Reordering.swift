import ChairliftDiff
import ChairliftSupport

/// The row that the user is dragging, and those that have been dropped and wait for the state.
@MainActor
final class Reordering {
  /// A move in one snapshot.
  @MainActor
  private struct Drop {
    let origin: RowSeat
    let target: RowSeat
    let result: Snapshot
    let handler: MoveHandler?

    init?(from: RowPath, to: RowPath, inPart part: Int, of snapshot: Snapshot) {
      result = snapshot.moving(from, to: to, inPart: part)
      guard let origin = RowSeat(at: from, in: snapshot), let target = RowSeat(at: to, in: result)
      else { return nil }
      (self.origin, self.target, handler) = (
        origin, target, result.sections[to.section].details.moveHandler
      )
    }
  }

  private let content: ShownContent
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private var draggedRow: LiveRow?
  private var pendingDrops = PendingDrops()

  init(content: ShownContent, tracker: ReadTracker, scheduler: UpdateScheduler) {
    self.content = content
    self.tracker = tracker
    self.scheduler = scheduler
  }

  var draggedPath: RowPath? { draggedRow?.slot?.path }
  var hasPendingDrops: Bool { !pendingDrops.isEmpty }
  private var shown: Snapshot { content.snapshot }

  func canMove(_ row: LiveRow) -> Bool {
    row.slot?.path.map(shown.canMoveRow) == true && !row.node.style.isDisabled
  }

  func beginDrag(_ row: LiveRow) -> Bool {
    guard draggedRow == nil, canMove(row) else { return false }
    draggedRow = row
    scheduler.pause()
    return true
  }

  func endDrag() {
    draggedRow = nil
    scheduler.resume()
  }

  func dropTarget(near proposed: RowPath) -> RowPath? {
    landing(near: proposed)?.path
  }

  /// The path some places before or after the dragged row. At the end of a section, that is in the nearest
  /// section that takes the row.
  func dropTarget(stepping step: Int) -> RowPath? {
    guard let from = draggedPath, step != 0 else { return nil }
    let sections = shown.sections
    let others =
      step > 0 ? Array(sections.indices.dropFirst(from.section + 1)) : (0..<from.section).reversed()
    let proposals =
      [RowPath(section: from.section, item: from.item + step)]
      + others.map { RowPath(section: $0, item: step > 0 ? 0 : sections[$0].count) }
    return proposals.lazy.compactMap(dropTarget(near:)).first { $0 != from }
  }

  func drop(at proposed: RowPath) {
    guard let from = draggedPath, let (to, part) = landing(near: proposed), to != from,
      let seen = Drop(from: from, to: to, inPart: part, of: shown)
    else { return }
    let drop = inNewestState(seen, from: from, to: to)
    content.install(seen.result, relocating: SlotMap(.moving(Move(from: from, to: to))).destination)

    let followState: @MainActor () -> Void = { [weak tracker] in
      tracker?.invalidate(.sections, isStateChange: true)
    }
    guard let drop else { return followState() }
    let tell = { _ = drop.handler?.run(drop.origin.move(to: drop.target)) }
    let trace = Cause.trace(reading: tracker.sources, tell, onEnd: followState)
    if trace.didStartWork {
      pendingDrops.add(from: drop.origin, to: drop.target, cause: trace.cause)
    }
    followState()
  }

  /// Puts each dropped row where it was dropped, in a snapshot of a state that has not answered.
  func overlay(on snapshot: inout Snapshot) {
    pendingDrops.overlay(on: &snapshot)
  }

  /// Updates wait during a drag, so the user aimed at rows that the state may have changed since.
  /// The app is told of the same drop among the rows that it has now, or of none if the row has gone.
  private func inNewestState(_ seen: Drop, from: RowPath, to: RowPath) -> Drop? {
    guard tracker.isStale(.sections) || shown.isSkeleton else { return seen }
    var newest = content.preview()
    overlay(on: &newest)
    let transition = Transition(from: shown, to: newest)
    // The rows at the drop say where its section has gone, if that has another id now.
    let beside = [to.item, to.item - 1].map { RowPath(section: to.section, item: $0) }.filter {
      shown.contains(.row($0))
    }
    let moved = transition.destinations(of: [from] + beside)
    guard let from = moved[0] else { return nil }
    let section =
      transition.destination(ofSection: to.section)
      ?? moved.dropFirst().compactMap({ $0?.section }).first
    guard let (to, part) = seen.target.landing(for: from, in: newest, section: section) else {
      return seen
    }
    return Drop(from: from, to: to, inPart: part, of: newest)
  }

  /// The nearest path among rows of the dragged row's family, and the group that it is in.
  private func landing(near proposed: RowPath) -> (path: RowPath, part: Int)? {
    guard let from = draggedPath, let family = shown[from].group.family,
      shown.sections.indices.contains(proposed.section),
      shown.sections[proposed.section].details.moveHandler?.idType == family.idType
    else { return nil }
    func closingGap(_ item: Int) -> Int {
      proposed.section == from.section && item > from.item ? item - 1 : item
    }
    let landings: [(path: RowPath, part: Int)] = shown.sections[proposed.section].rows.parts
      .enumerated().filter { $1.group.family == family && $1.group.isIntact }
      .map { index, part in
        let item = min(max(proposed.item, closingGap(part.start)), closingGap(part.rows.upperBound))
        return (RowPath(section: proposed.section, item: item), index)
      }
    return landings.min { abs($0.path.item - proposed.item) < abs($1.path.item - proposed.item) }
  }
}
