#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// Gives the focus to rows and controls, and keeps it in view.
@MainActor
final class FocusCursor {
  private unowned let host: GTKHost
  /// Whether keys, and not the mouse, moved the focus last.
  private(set) var isDrawn: Bool = false {
    didSet { host.page.setClass("by-keyboard", isDrawn) }
  }

  init(host: GTKHost) {
    self.host = host
    let click = host.page.add(controller: gtk_gesture_click_new())
    gtk_gesture_single_set_button(click.opaque, 0)
    gtk_event_controller_set_propagation_phase(click.opaque, GTK_PHASE_CAPTURE)
    click.on("pressed") { [weak self] _ in
      self?.host.keeper.forget()
      self?.isDrawn = false
    }
  }

  var current: FocusStop? {
    guard host.page.containsFocus else { return nil }
    return host.rowWidgets.first(where: \.containsFocus)?.stops.first(where: \.hasFocus)
  }

  /// Those in the list that can be seen and can take the focus, in reading order.
  var visibleStops: [FocusStop] {
    host.list.layOut()
    return host.visibleRows.flatMap(\.row.stops).filter { $0.canFocus && isVisible($0) }
  }

  func isVisible(_ stop: FocusStop) -> Bool {
    guard gtk_widget_get_mapped(stop.widget.pointer) != 0 else { return false }
    guard !host.page.isInBar(stop.cell) else { return true }
    guard let (x, y) = stop.widget.bounds(in: host.list) else { return false }
    return x.overlaps(0..<host.list.width) && y.overlaps(0..<host.list.length)
  }

  /// Nil in a bar.
  func line(of stop: FocusStop) -> Int? { stop.cell.row?.slot.flatMap(host.lines.line) }

  /// Scrolls to a stop and focuses it, for a key. Returns whether it took the focus.
  @discardableResult
  func move(to stop: FocusStop, step: Int = 1) -> Bool {
    guard stop.canFocus else { return false }
    reveal(stop)
    host.keeper.forget()
    isDrawn = true
    return take(stop, step: step)
  }

  /// Focuses a stop where it is.
  func focus(_ stop: FocusStop) {
    if !stop.hasFocus { _ = take(stop, step: 1) }
  }

  /// For when there is nothing on screen to give it to.
  func release() {
    host.page.clearWindowFocus()
  }

  func revealFocus() {
    current.map(reveal)
  }

  private func take(_ stop: FocusStop, step: Int) -> Bool {
    host.list.keepingOffset { stop.takeFocus(step: step) }
  }

  private func reveal(_ stop: FocusStop) {
    guard let line = line(of: stop) else { return }
    let list = host.list
    list.scroll(to: line) { cell, extent in
      let whole = ScrollDestination.Placement.nearest.start(of: extent, within: list.length)
      guard extent.length > list.length, let part = stop.widget.bounds(in: cell)?.y else {
        return whole
      }
      let shown = extent.lowerBound + part.lowerBound..<extent.lowerBound + part.upperBound
      return ScrollDestination.Placement.nearest.start(of: shown, within: list.length)
        - part.lowerBound
    }
    guard let item = stop.cell.row?.slot?.path?.item else { return }
    list.cell(at: line)?.carousel?.reveal(item, at: .nearest)
  }
}
#endif
