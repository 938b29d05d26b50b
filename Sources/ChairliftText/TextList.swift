import ChairliftDiff
import ChairliftLists

/// A list host that draws lines of text. The terminal and `HeadlessList` are both made from it.
@MainActor
package final class TextList: ListHost {
  /// What the driver asked of the host.
  package enum Update {
    case reload
    case batch(BatchUpdate)
    case patch([ListSlot])
  }

  package let driver: ListDriver
  package private(set) var columns: Int
  package private(set) var lines: Int
  package private(set) var frame = Frame()
  package var onUpdate: (Update) -> Void = { _ in }
  package var onFrame: () -> Void = {}
  package var isOnScreen: Bool = true {
    didSet {
      if !isOnScreen { driver.didLeaveWindow() }
      measured.isOnScreen = isOnScreen
      redraw()
    }
  }

  private let drawer: RowDrawer
  private var position: FrameBuilder.Position?
  /// The position that `frame` shows, or nil if rows have come, gone or moved since.
  private var laidOut: FrameBuilder.Position?
  private var measured = Viewport(entries: [], isAtTop: true, isAtBottom: false)

  package init(_ screen: Screen, columns: Int, lines: Int, clock: any Clock<Duration>) {
    self.columns = columns
    self.lines = lines
    driver = ListDriver(screen, clock: clock)
    drawer = RowDrawer(driver: driver)
    driver.workFallbackControls()
  }

  /// Builds the screen, whose `onAppear` may open another.
  package func open(isCovered: Bool) {
    if isCovered { isOnScreen = false }
    driver.attach(to: self)
    if isCovered { driver.isCovered = true }
  }

  /// The list catches up before its rows appear, so that none appears that has gone.
  package func setCovered(_ isCovered: Bool) {
    guard isCovered != driver.isCovered else { return }
    driver.isCovered = isCovered
    isOnScreen = !isCovered
  }

  // MARK: ListHost

  package var viewport: Viewport? { hasRoom ? measured : nil }

  package func reload() {
    drawer.outdateAll()
    laidOut = nil
    onUpdate(.reload)
  }

  package func apply(
    _ update: BatchUpdate, commit: @escaping () -> Void, completion: @escaping @MainActor () -> Void
  ) {
    commit()
    laidOut = nil
    for path in update.batch.reloadedRows { drawer.outdate(driver.row(at: .row(path))) }
    onUpdate(.batch(update))
    completion()
  }

  package func patch(_ rows: [LiveRow], animated: Bool) {
    for row in rows { drawer.outdate(row) }
    onUpdate(.patch(rows.compactMap(\.slot)))
  }

  package func scroll(to target: ViewportTarget, animated: Bool) {
    switch target {
    case .top: position = nil
    case .bottom: position = builder.end
    case .hold(let slot, let offset):
      let builder = builder
      let height = offset < 0 ? builder.heights(at: slot).own : 1
      position = builder.position(
        of: slot, at: Int(ViewportTarget.visibleOffset(offset, ofHeight: Double(height))))
    case .reveal(let slot, let placement): reveal(slot, placement)
    }
  }

  package func updateDidEnd() {
    if redrawInPlace() { onFrame() } else { layOut() }
  }

  // MARK: Scrolling

  /// Applies a pending update, so that new rows come from the newest state, and then scrolls.
  package func scroll(by distance: Int) {
    driver.flush()
    if distance != 0 { driver.userDidTryToScroll() }
    position?.y -= Int(Int32(clamping: distance))
    redraw()
  }

  /// What to scroll to, to come back to where the list is now.
  package var currentPlace: ViewportTarget {
    let viewport = driver.measureViewport()
    let entry =
      viewport.entries.first { $0.slot.path != nil } ?? viewport.entries.first
    return viewport.isAtTop ? .top : entry.map { .hold($0.slot, offset: $0.offset) } ?? .top
  }

  package func scrollCarousel(inSection section: Int, by items: Int) {
    guard isCarousel(section) else { return }
    driver.userDidTryToScroll(carousel: section)
    carousels.scroll(section: section, by: items)
    laidOut = nil
    redraw()
  }

  package func isCarousel(_ section: Int) -> Bool {
    driver.style(ofSection: section).isCarousel
  }

  package func chooseFromIndex(section: Int) {
    driver.chooseFromIndex(section: section)
    redraw()
  }

  package func jump(to target: ViewportTarget) {
    driver.jump(to: target)
    redraw()
  }

  /// Brings a row into view. If it is taller than the screen, that means a control's caret or start.
  package func reveal(_ row: LiveRow, control path: ControlPath?) {
    guard let slot = row.slot, !slot.isBar else { return redraw() }
    updateDidEnd()
    let isTall = frame.tiles.contains {
      $0.row === row && $0.lines.count > frame.listLines.count
    }
    if !isTall { jump(to: .reveal(slot, .nearest)) }
    guard let tile = frame.tiles.first(where: { $0.row === row }) else { return }
    let line =
      tile.lines.firstIndex { $0.contains(where: \.hasCaret) }
      ?? tile.lines.firstIndex { $0.contains { $0.control == path && path != nil } }
    let y = tile.y + (line ?? tile.visibleLines.lowerBound - tile.y)
    scroll(by: y - min(max(y, tile.clip.lowerBound), tile.clip.upperBound - 1))
  }

  package func resize(columns: Int, lines: Int) {
    driver.flush()
    (self.columns, self.lines, laidOut) = (columns, lines, nil)
    if hasRoom { driver.viewportDidResize() }
    redraw()
  }

  /// Lays out again after something that the user did.
  package func redraw() {
    updateDidEnd()
    driver.viewportDidChange()
  }

  // MARK: Input

  /// The field that has the keyboard.
  package var focusedControl: Control? {
    driver.focusedField.flatMap { $0.row.node.control(at: $0.path)?.field }
  }

  package func enter(_ value: ControlValue?, at path: ControlPath, in row: LiveRow) {
    guard let value else { return }
    driver.enter(value, at: path, in: row)
    drawer.outdate(row)
    redraw()
  }

  package func focus(_ field: (row: LiveRow, path: ControlPath)?) {
    driver.setFocusedField(field)
    redraw()
  }

  /// Edits the focused field, if there is one, and brings it into view.
  package func edit(_ edit: FieldEditor.Edit, isComposing: Bool = false) {
    driver.flush()
    drawer.followFocus()
    guard let (row, path) = driver.focusedField else { return }
    if let text = drawer.apply(edit, isComposing: isComposing) {
      driver.enter(.text(text), at: path, in: row, isComposing: isComposing)
    }
    drawer.outdate(row)
    driver.flush()
    reveal(row, control: path)
  }

  /// Drops the dragged row, and shows it there.
  package func drop(at path: RowPath) {
    let place = currentPlace
    driver.drop(at: path)
    laidOut = nil
    jump(to: place)
    driver.endDrag()
    driver.flush()
  }

  // MARK: Layout

  private var hasRoom: Bool { columns > 0 && lines > 0 }
  private var bands: Bands { Bands(sections: driver.sections, columns: max(1, columns)) }
  private var carousels: CarouselPlaces { CarouselPlaces(driver: driver, bands: bands) }

  /// A bar gets at most a third of the screen, so that the list always has room.
  private func bar(_ slot: ListSlot) -> Tile? {
    guard driver.contains(slot) else { return nil }
    let drawn = draw(slot, width: columns)
    let room = lines < 3 ? 0 : lines / 3
    let caret = drawn.lines.firstIndex { $0.contains(where: \.hasCaret) } ?? 0
    let shown = Array(drawn.lines.prefix(max(room, caret + 1)).suffix(room))
    return Tile(
      drawing: drawn, slot: slot, x: 0,
      y: slot == .topBar ? 0 : lines - shown.count,
      width: columns, lines: shown)
  }

  private var listHeight: Int {
    [ListSlot.topBar, .bottomBar].reduce(lines) { $0 - (bar($1)?.lines.count ?? 0) }
  }

  private var builder: FrameBuilder {
    let carousels = carousels
    return FrameBuilder(
      bands: carousels.bands, screenLines: listHeight, carouselStart: carousels.start, draw: draw)
  }

  /// Redraws the patched rows, and returns whether that was enough: nothing moved or changed its size.
  private func redrawInPlace() -> Bool {
    guard let laidOut, let position, laidOut == position, !drawer.followFocus() else {
      return false
    }
    for (index, tile) in frame.outdatedTiles {
      // A bar, or a carousel's last item, may show only a part of its drawing.
      guard !tile.slot.isBar, tile.width == tile.drawing.width else { return false }
      let drawing = draw(tile.slot, width: tile.width)
      guard drawing.lines.count == tile.lines.count else { return false }
      (frame.tiles[index].drawing, frame.tiles[index].lines) = (drawing, drawing.lines)
    }
    return true
  }

  private func layOut() {
    // A row can take the focus as it is first built, and then needs its caret.
    repeat {
      frame = Frame()
      guard hasRoom else { continue }
      (frame, position) = builder.frame(from: position)
      measured = Viewport(
        entries: frame.tiles.map(\.entry), isAtTop: frame.isAtTop, isAtBottom: frame.isAtBottom)
      (measured.isOnScreen, measured.scrollsCarousels) = (isOnScreen, true)
      measured.height = Double(frame.height)
      frame.add(top: bar(.topBar), bottom: bar(.bottomBar), lines: lines)
    } while drawer.followFocus()
    laidOut = frame.showsAllItDrew ? position : nil
    drawer.keepOnly(frame.tiles)
    onFrame()
  }

  private func draw(_ slot: ListSlot, width: Int) -> Drawing {
    drawer.draw(slot, width: width, tileCount: frame.tiles.count)
  }

  /// False too if the frame is out of date.
  private func isWhollyShown(_ slot: ListSlot) -> Bool {
    guard let laidOut, let position, laidOut == position, frame.outdatedTiles.isEmpty,
      let tile = frame.tiles.first(where: { $0.slot == slot })
    else { return false }
    return tile.sidewaysOffset == nil && tile.visibleLines.count == tile.lines.count
  }

  private func reveal(_ slot: ListSlot, _ placement: ScrollDestination.Placement) {
    if placement == .nearest, isWhollyShown(slot) { return }
    laidOut = nil
    if let path = slot.path { carousels.reveal(path, placement) }
    let heights = builder.heights(at: slot)
    let lowest = max(heights.pinned, listHeight - heights.own)
    let y: Int
    switch placement.kind {
    case .top: y = heights.pinned
    case .center: y = (heights.pinned + lowest) / 2
    case .bottom: y = listHeight - heights.own
    case .nearest:
      let tiles = builder.frame(from: position).frame.tiles
      let isBelow = tiles.last.map { $0.slot < slot } ?? false
      let current = tiles.first { $0.slot == slot }?.y ?? (isBelow ? .max : .min)
      y = min(max(current, heights.pinned), lowest)
    }
    position = builder.position(of: slot, at: y)
  }
}
