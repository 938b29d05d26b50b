#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// What each key does to a list. GTK's own moves know nothing of rows that have no widget yet.
@MainActor
struct ListKeys {
  /// How far an arrow scrolls where there is nothing to move to, in pixels.
  private static let scrollStep: Double = 40

  let host: GTKHost
  private var cursor: FocusCursor { host.cursor }

  /// Returns whether the key has been used.
  func handle(_ key: KeyPress) -> Bool {
    host.driver.flush()
    let focused = cursor.current
    if focused?.control?.wants(key) == true { return false }
    let current = focused ?? host.keeper.waitingStop
    let isForward = [
      GDK_KEY_Down, GDK_KEY_Page_Down, GDK_KEY_End,
      host.page.isRightToLeft ? GDK_KEY_Left : GDK_KEY_Right,
    ].contains(key.code)
    let step = isForward ? 1 : -1
    switch key.code {
    case GDK_KEY_Tab:
      TabOrder(host: host).move(key.hasShift ? -1 : 1, from: current, leavingArea: key.hasControl)
    case GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right:
      if key.hasShift {
        focused.map { reorder($0, step, byLine: key.isVertical) }
      } else if key.isVertical {
        moveVertically(step, from: current)
      } else {
        moveSideways(step, from: current)
      }
    case GDK_KEY_Page_Up, GDK_KEY_Page_Down: turnPage(step, from: current)
    case GDK_KEY_Home, GDK_KEY_End:
      host.driver.userDidTryToScroll()
      host.scroll(to: isForward ? .bottom : .top, animated: false)
      settle(on: isForward ? cursor.visibleStops.reversed() : cursor.visibleStops)
    case _ where key.activates: focused?.cell.row.map(host.driver.select)
    case GDK_KEY_Delete: focused?.cell.row.map(host.driver.delete)
    case _ where key.opensMenu:
      current.map { $0.cell.openMenu(x: $0.cell.width / 2, y: $0.cell.height / 2) }
    default:
      guard let section = key.character.flatMap(host.driver.indexedSection) else { return false }
      host.chooseFromIndex(section)
      settle(on: cursor.visibleStops.filter { $0.cell.row?.slot?.section == section })
    }
    return true
  }

  /// Goes to the nearest stop above or below. With none on screen, it scrolls.
  private func moveVertically(_ step: Int, from current: FocusStop?) {
    func next() -> FocusStop? {
      let list = host.list
      let visible = cursor.visibleStops
      // A bar is reached only once the list has nowhere left to scroll.
      let isAtEnd = step > 0 ? list.offset > list.maximumOffset - 1 : list.offset < 1
      let bars = host.page.bars.values.filter { isAtEnd || $0 === current?.cell }.flatMap(\.stops)
        .filter(\.canFocus)
      guard let current, cursor.isVisible(current),
        let origin = current.widget.bounds(in: host.page)
      else { return step > 0 ? visible.first : visible.last }
      let distances: [(stop: FocusStop, down: Double, across: Double)] = (visible + bars).compactMap
      { stop in
        guard let (x, y) = stop.widget.bounds(in: host.page) else { return nil }
        let gap = step > 0 ? y.lowerBound - origin.y.upperBound : origin.y.lowerBound - y.upperBound
        return gap < -1 ? nil : (stop, gap, abs(x.lowerBound - origin.x.lowerBound))
      }
      return distances.min { ($0.down, $0.across) < ($1.down, $1.across) }?.stop
    }
    if next() == nil { scroll(by: Self.scrollStep * Double(step)) }
    if let next = next() { cursor.move(to: next, step: step) }
  }

  private func moveSideways(_ step: Int, from current: FocusStop?) {
    guard let current else { return settle(on: cursor.visibleStops) }
    let line = cursor.line(of: current).flatMap(host.list.cell)
    if let section = line?.carousel?.section { host.driver.userDidTryToScroll(carousel: section) }
    let stops = line?.rows.flatMap(\.stops) ?? current.cell.stops
    let ahead = (step > 0 ? stops : stops.reversed()).drop { !$0.isSame(as: current) }.dropFirst()
    if let next = ahead.first(where: \.canFocus) { cursor.move(to: next, step: step) }
  }

  /// The focus stays at its height on the screen. A field in a bar keeps the keyboard.
  private func turnPage(_ step: Int, from current: FocusStop?) {
    let origin = current?.widget.bounds(in: host.page)
    scroll(by: max(Self.scrollStep, host.list.length - Self.scrollStep) * Double(step))
    if let current, current.isField, host.page.isInBar(current.cell) { return }
    func distance(_ stop: FocusStop) -> Double {
      guard let (x, y) = stop.widget.bounds(in: host.page) else { return .infinity }
      return abs(y.lowerBound - (origin?.y.lowerBound ?? 0))
        + abs(x.lowerBound - (origin?.x.lowerBound ?? 0))
    }
    settle(on: cursor.visibleStops.sorted { distance($0) < distance($1) })
  }

  /// Never on a field, where the next key would be typed.
  private func settle(on stops: [FocusStop]) {
    if !stops.contains(where: { !$0.isField && cursor.move(to: $0) }) {
      cursor.release()
    }
  }

  private func scroll(by distance: Double) {
    host.driver.userDidTryToScroll()
    host.list.offset += distance
    host.setNeedsViewportReport()
  }

  private func reorder(_ stop: FocusStop, _ step: Int, byLine: Bool) {
    guard let row = stop.cell.row, let path = row.slot?.path, !stop.isField,
      host.driver.beginDrag(row)
    else { return }
    let section = host.lines.sections[path.section]
    let places = byLine && !section.style.isCarousel ? section.rowsPerLine : 1
    host.drop(at: host.driver.dropTarget(stepping: step * places))
    if let slot = row.slot { host.scroll(to: .reveal(slot, .nearest), animated: false) }
    host.stop(stop.id, in: row).map { _ = cursor.move(to: $0) }
  }
}
#endif
