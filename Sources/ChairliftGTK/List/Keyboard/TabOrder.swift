#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// Where Tab takes the focus.
@MainActor
struct TabOrder {
  /// How many rows Tab looks through, beyond those that have widgets.
  private static let searchLimit: Int = 2000

  let host: GTKHost
  private var cursor: FocusCursor { host.cursor }

  /// Goes round the top bar, the list and the bottom bar.
  func move(_ step: Int, from current: FocusStop?, leavingArea: Bool) {
    let isInNative = current?.control is NativeWidget && !leavingArea
    if isInNative, current?.takeFocus(step: step) == true { return }
    func ordered(_ stops: [FocusStop]) -> [FocusStop] { step > 0 ? stops : stops.reversed() }
    func take(_ stops: some Sequence<FocusStop>) -> Bool {
      stops.contains { cursor.move(to: $0, step: step) }
    }

    let areas: [ListSlot?] = step > 0 ? [.topBar, nil, .bottomBar] : [.bottomBar, nil, .topBar]
    let area = current.map { stop in areas.firstIndex(of: stop.cell.row?.slot) ?? 1 }
    if let current, !leavingArea {
      let stops = area == 1 ? listStops(around: current) : current.cell.stops
      if take(ordered(stops).drop { !$0.isSame(as: current) }.dropFirst()) { return }
      if area == 1, take(ordered(distantStops(step))) { return }
    }
    for next in (1...3).map({ areas[((area ?? -1) + $0) % 3] }) {
      if let next {
        if take(ordered(host.page.bars[next]?.stops ?? [])) { return }
        continue
      }
      // Tab that has run off one end of a short list comes back in at the other.
      let isWhole = host.list.liveCells.count == host.lines.count
      let wraps = isWhole && current != nil && !leavingArea && area != 0
      let visible = wraps ? [] : cursor.visibleStops
      // To scroll to one that is cut off would take a chat off its bottom.
      if take(ordered(visible.filter(isUncut))) { return }
      if take(ordered(visible.isEmpty ? listStops(around: nil) : visible)) { return }
    }
  }

  private func isUncut(_ stop: FocusStop) -> Bool {
    stop.widget.bounds(in: host.list).map { $0.y.clamped(to: 0..<host.list.length) == $0.y }
      ?? false
  }

  /// Scrolls to the first line beyond those with widgets that has any stops, and returns them.
  private func distantStops(_ step: Int) -> [FocusStop] {
    let live = host.list.liveCells.map(\.position)
    guard let edge = step > 0 ? live.last : live.first else { return [] }
    let driver = host.driver
    let slots = stride(from: edge + step, to: step > 0 ? host.lines.count : -1, by: step).lazy
      .flatMap { host.lines.slots(at: $0) }.prefix(Self.searchLimit)
    let found = slots.first {
      let row = driver.row(at: $0)
      return driver.isInteractive(row) || driver.content(of: row).hasEnabledControl
    }
    guard let found else { return [] }
    host.scroll(to: .reveal(found, .nearest), animated: false)
    return host.lines.line(of: found).flatMap(host.list.cell)?.rows.flatMap(\.stops) ?? []
  }

  /// Those of the lines that have widgets. Of a carousel only one item counts, or Tab could never leave it.
  private func listStops(around current: FocusStop?) -> [FocusStop] {
    host.list.liveCells.flatMap { _, line in
      guard let carousel = line.carousel else { return line.rows.flatMap(\.stops) }
      let items = line.rows
      return (items.first { $0 === current?.cell } ?? carousel.visibleRows.first ?? items.first)?
        .stops ?? []
    }
  }
}

extension LiveElement {
  fileprivate var hasEnabledControl: Bool {
    isControl ? !isDisabled : children.contains(where: \.hasEnabledControl)
  }
}
#endif
