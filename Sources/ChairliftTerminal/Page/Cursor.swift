import ChairliftLists
import ChairliftText

/// Which control or row the keys act on, and how it moves.
@MainActor
final class Cursor {
  /// A control, or a whole row if there is no path, and where it was last seen.
  struct Target {
    let row: LiveRow
    let path: ControlPath?
    let x: Int
    let y: Int

    func isSame(as other: Target?) -> Bool { row === other?.row && path == other?.path }
  }

  private let list: TextList
  private(set) var target: Target?
  private var lastField: Target?

  init(_ list: TextList) {
    self.list = list
  }

  /// What can be chosen on screen, in reading order.
  var targets: [Target] {
    let controls = list.frame.controls.filter { !$0.node.style.isDisabled }
    return list.frame.tiles.flatMap { tile in
      let row = tile.row
      let isTarget =
        list.driver.isInteractive(row)
        || tile.slot.path != nil && list.isCarousel(tile.slot.section)
      return (isTarget ? [Target(row: row, path: nil, x: tile.x, y: tile.y)] : [])
        + controls.filter { $0.row === row }.map {
          Target(row: row, path: $0.path, x: $0.x, y: $0.y)
        }
    }
  }

  var control: Node? { target.flatMap { target in target.path.flatMap(target.row.node.control) } }

  /// The target where it is now, if it is on screen.
  var visibleTarget: Target? { targets.first { $0.isSame(as: target) } }

  /// Follows the focus that state has moved, and leaves a target that has gone for the nearest.
  func settle() {
    if let (row, path) = list.driver.focusedField {
      target = Target(row: row, path: path, x: target?.x ?? 0, y: target?.y ?? 0)
      lastField = target
    }
    if let visibleTarget {
      target = visibleTarget
      return
    }
    // A field keeps the keyboard when it scrolls away; anything else gives way to what is seen.
    guard list.driver.focusedField == nil else { return }
    let others = target == nil ? targets : targets.filter { !isField($0) }
    let wasRemoved = target?.row.slot == nil || target?.path != nil && control == nil
    let field = wasRemoved ? targets.first { $0.isSame(as: lastField) } : nil
    move(to: field ?? nearest(among: others), reveals: false)
  }

  /// The cursor drifts into no field but the one that it came from, as the next key is typed there.
  func isField(_ target: Target) -> Bool {
    target.path.flatMap(target.row.node.control)?.field != nil
  }

  func move(to new: Target?, reveals: Bool = true) {
    target = new
    let field: (row: LiveRow, path: ControlPath)? =
      control?.field == nil ? nil : new.flatMap { new in new.path.map { (new.row, $0) } }
    if field != nil || list.driver.focusedField != nil { list.focus(field) }
    if reveals, let new { list.reveal(new.row, control: new.path) }
  }

  /// Goes to the nearest target above or below. With none on screen, it scrolls a line.
  func moveVertically(_ step: Int) {
    func next() -> Target? {
      // A bar is reached only once the list has nowhere left to scroll.
      let isAtEnd = step > 0 ? list.frame.isAtBottom : list.frame.isAtTop
      let reachable = targets.filter {
        isAtEnd || $0.row.slot?.isBar != true || $0.row === target?.row
      }
      guard let current = visibleTarget else { return step > 0 ? reachable.first : reachable.last }
      return nearest(among: reachable.filter { ($0.y - current.y) * step > 0 }, to: current)
    }
    if next() == nil { list.scroll(by: step) }
    if let next = next() { move(to: next) }
  }

  /// Scrolls a screenful, and stays at the same place on the screen.
  func moveByPage(_ step: Int) {
    list.scroll(by: max(1, list.lines - 1) * step)
    if list.driver.focusedField == nil { move(to: nearest(among: targets), reveals: false) }
  }

  func moveHorizontally(_ step: Int) {
    func next() -> Target? {
      guard let current = visibleTarget else { return nil }
      let sameLine = targets.filter { $0.y == current.y && ($0.x - current.x) * step > 0 }
      return nearest(among: sameLine, to: current)
    }
    if next() == nil, let section = target?.row.slot?.section {
      list.scrollCarousel(inSection: section, by: step)
    }
    if let next = next() { move(to: next) }
  }

  /// Goes to the next target in reading order, looking a few screens ahead before wrapping round.
  func moveInOrder(_ step: Int) {
    var passed: [Target] = []
    let start = list.currentPlace
    for _ in 0..<8 {
      let ordered = step > 0 ? targets : targets.reversed()
      let ahead = ordered.dropFirst(
        (ordered.lastIndex { candidate in (passed + [target]).contains { candidate.isSame(as: $0) }
        } ?? -1) + 1)
      if let next = ahead.first { return move(to: next) }
      passed = ordered
      list.scroll(by: step * max(1, list.lines / 2))
    }
    list.jump(to: step > 0 ? .top : .bottom)
    if let first = step > 0 ? targets.first : targets.last { return move(to: first) }
    list.jump(to: start)
  }

  private func nearest(among candidates: [Target], to origin: Target? = nil) -> Target? {
    guard let origin = origin ?? target else { return candidates.first }
    func distance(_ other: Target) -> (Int, Int) {
      (abs(other.y - origin.y), abs(other.x - origin.x))
    }
    return candidates.min { distance($0) < distance($1) }
  }
}
