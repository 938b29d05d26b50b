#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// Brings the focus back when an update, a menu or another screen has taken it.
@MainActor
final class FocusKeeper {
  private struct Place {
    let row: LiveRow
    let id: AnyHashable?
    let isField: Bool
    /// Where it was on the page, if it could be seen.
    let origin: (x: Double, y: Double)?
    /// Its control has been disabled, and gets the focus back when it is enabled.
    var isWaiting: Bool = false
  }

  private unowned let host: GTKHost
  private var place: Place?
  private var isAway: Bool = false
  private var cursor: FocusCursor { host.cursor }

  init(host: GTKHost) {
    self.host = host
  }

  /// The disabled control that had the focus. Keys move on from there.
  var waitingStop: FocusStop? {
    place.flatMap { $0.isWaiting ? host.stop($0.id, in: $0.row) : nil }
  }

  /// Call it before anything that may take the focus, and ``restore()`` afterwards.
  func remember() {
    guard place?.isWaiting != false, let stop = cursor.current, let row = stop.cell.row else {
      return
    }
    place = Place(row: row, id: stop.id, isField: stop.isField, origin: origin(of: stop))
  }

  func forget() {
    (place, isAway) = (nil, false)
  }

  /// For when the title bar or another screen takes the focus. Even a field gets it back in ``comeBack()``.
  func leave() {
    remember()
    if place?.isField == true { place?.isWaiting = true }
    isAway = true
  }

  func comeBack() {
    isAway = false
    restore()
  }

  /// The focus follows its control while that can be seen, and else goes to what has taken its place.
  func restore() {
    guard let place, !isAway, gtk_widget_get_mapped(host.page.pointer) != 0,
      !host.rowWidgets.contains(where: \.isShowingMenu)
    else { return }
    forget()
    // The driver keeps track of fields.
    guard !host.rowWidgets.flatMap(\.fields).contains(where: { $0.element?.hasFocus == true })
    else { return }
    host.list.layOut()
    guard let own = host.stop(place.id, in: place.row) else { return passOn(from: place) }
    if !own.canFocus {
      cursor.release()
      self.place = place
      self.place?.isWaiting = true
    } else if place.isField {
      if place.isWaiting { cursor.focus(own) }
    } else if cursor.isVisible(own) {
      cursor.focus(own)
    } else {
      passOn(from: place)
    }
  }

  /// Never to a field, and never unless keys are in use, since only then is the focus drawn.
  private func passOn(from place: Place) {
    guard let old = place.origin, cursor.isDrawn, !place.isWaiting else { return cursor.release() }
    func distance(_ stop: FocusStop) -> (Double, Double) {
      origin(of: stop).map { (abs($0.y - old.y), abs($0.x - old.x)) } ?? (.infinity, 0)
    }
    let stops = (cursor.visibleStops + host.page.bars.values.flatMap(\.stops)).filter {
      $0.canFocus && !$0.isField
    }
    let siblings = stops.filter { $0.cell.row === place.row }
    guard let heir = (siblings.isEmpty ? stops : siblings).min(by: { distance($0) < distance($1) })
    else { return cursor.release() }
    cursor.focus(heir)
  }

  private func origin(of stop: FocusStop) -> (x: Double, y: Double)? {
    guard cursor.isVisible(stop), let (x, y) = stop.widget.bounds(in: host.page) else { return nil }
    return (x.lowerBound, y.lowerBound)
  }
}
#endif
