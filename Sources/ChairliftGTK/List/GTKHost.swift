#if GTK && os(Linux)
import CGtk
import ChairliftDiff
import ChairliftLists

/// Shows a driver's content in one recycling list, between its bars.
@MainActor
final class GTKHost: ListHost {
  let driver: ListDriver
  let page: PageWidget
  let list = RecyclingList<LineWidget>(isVertical: true)
  var onUpdate: () -> Void = {}
  var isFocusLeaving: Bool = false

  private let context: ListContext
  private(set) var lines = LineIndex()
  private var carousels: [AnyHashable: Carousel] = [:]
  private var knownSize: [Double] = []
  private var isReportDue: Bool = false
  private var didUserType: Bool = false
  private(set) lazy var cursor = FocusCursor(host: self)
  private(set) lazy var keeper = FocusKeeper(host: self)

  init(_ screen: Screen, clock: any Clock<Duration>) {
    driver = ListDriver(screen, clock: clock)
    context = ListContext(driver: driver)
    page = PageWidget(list: list, context: context)
    context.host = self
    page.didLayOut = { [weak self] in self?.pageDidLayOut() }
    list.makeCell = { [context] in LineWidget(context) }
    list.clear = { $0.clear() }
    list.fill = { [weak self] in self?.fill($0, at: $1) }
    for signal in ["changed", "value-changed"] {
      list.adjustment.on(signal) { [weak self] _ in self?.setNeedsViewportReport() }
    }
    list.on("edge-overshot") { [weak self] _ in
      self?.driver.userDidTryToScroll()
      self?.setNeedsViewportReport()
    }
    for signal in ["map", "unmap"] {
      page.on(signal) { [weak self] _ in self?.setNeedsViewportReport() }
    }
    driver.attach(to: self)
  }

  var rowWidgets: [RowWidget] { list.liveCells.flatMap(\.cell.rows) + page.bars.values }

  var viewport: Viewport? {
    guard hasRoom else { return nil }
    list.layOut()
    let entries: [Viewport.Entry] = visibleRows.compactMap { row, extent in
      guard let slot = row.row?.slot else { return nil }
      var entry = Viewport.Entry(slot, offset: extent.lowerBound)
      entry.sidewaysOffset = slot.path.flatMap(carousel)?.list.extent(of: row)?.lowerBound
      return entry
    }
    var viewport = Viewport(
      entries: entries, isAtTop: list.offset < 1, isAtBottom: list.offset > list.maximumOffset - 1)
    (viewport.scrollsCarousels, viewport.height) = (true, list.length)
    return viewport
  }

  /// Each row that can be seen, with the extent of its line.
  var visibleRows: [(row: RowWidget, extent: Range<Double>)] {
    list.liveCells.flatMap { _, line -> [(row: RowWidget, extent: Range<Double>)] in
      guard let extent = list.extent(of: line), extent.overlaps(0..<list.length) else { return [] }
      return (line.carousel?.visibleRows ?? line.rows).map { ($0, extent) }
    }
  }

  func reload() {
    splice()
    for row in rowWidgets { row.redraw() }
  }

  func apply(
    _ update: BatchUpdate, commit: @escaping () -> Void, completion: @escaping @MainActor () -> Void
  ) {
    commit()
    splice()
    let reloaded = Set<RowPath?>(update.batch.reloadedRows)
    for row in rowWidgets where reloaded.contains(row.row?.slot?.path) { row.redraw() }
    completion()
  }

  func patch(_ rows: [LiveRow], animated: Bool) {
    keeper.remember()
    let changed = Set<LiveRow?>(rows)
    // A carousel that is off screen has widgets too.
    let parked = carousels.values.filter {
      gtk_widget_get_parent($0.list.pointer) == nil
    }.flatMap { $0.list.liveCells.map(\.cell) }
    for row in rowWidgets + parked where changed.contains(row.row) { row.redraw() }
  }

  func scroll(to target: ViewportTarget, animated: Bool) {
    if driver.isUpdating { keeper.remember() }
    page.layOut()
    let length = list.length
    switch target {
    case .top: list.scroll(to: 0) { _, _ in .infinity }
    case .bottom: list.scroll(to: lines.count - 1) { _, _ in -.infinity }
    case .hold(let slot, let offset):
      list.scroll(to: lines.line(of: slot) ?? 0) {
        ViewportTarget.visibleOffset(offset, ofHeight: $1.length)
      }
    case .reveal(let slot, let placement):
      list.scroll(to: lines.line(of: slot) ?? 0) { placement.start(of: $1, within: length) }
      guard let path = slot.path, let carousel = carousel(at: path) else { return }
      carousel.reveal(path.item, at: placement)
    }
  }

  func scrollCarousel(to path: RowPath, offset: Double) {
    list.layOut()
    carousel(at: path)?.scroll(to: path.item, offset: offset)
  }

  func updateDidEnd() {
    keeper.remember()
    for row in rowWidgets { row.followTraits() }
    page.followDriver()
    followFocus()
    onUpdate()
  }

  func chooseFromIndex(_ section: Int) {
    driver.chooseFromIndex(section: section)
    setNeedsViewportReport()
  }

  /// Ends a drag, with the row at `target` or else where it was.
  func drop(at target: RowPath?) {
    if let target { driver.drop(at: target) }
    list.keepingOffset(during: splice)
    driver.endDrag()
  }

  /// Brings the lines into step with what the driver shows.
  private func splice() {
    keeper.remember()
    let width = page.width > 0 ? page.listWidth : 480
    lines = LineIndex(driver, width: width)
    var kept: [AnyHashable: Carousel] = [:]
    for (index, section) in lines.sections.enumerated() where section.style.isCarousel {
      // Section ids may repeat, so the offset is part of a later one's key.
      let key =
        kept[section.id] == nil ? section.id : AnyHashable([section.id, index])
      kept[key] = carousels[key] ?? Carousel(context: context)
      kept[key]?.update(section, at: index, width: width)
    }
    carousels = kept
    list.update(count: lines.count) { [lines] line in
      line.rows.lazy.compactMap { $0.row?.slot }.first.flatMap(lines.line)
    }
    page.showBars()
  }

  /// GTK calls back in the middle of layout, when the list must not change.
  func setNeedsViewportReport() {
    guard !isReportDue else { return }
    isReportDue = true
    // Detached, as it is on behalf of no one action of the app's.
    Task.detached { @MainActor [weak self] in self?.reportViewport() }
  }

  /// The field may have grown, or have been scrolled out of view.
  func userDidType() {
    didUserType = true
    setNeedsViewportReport()
  }

  private var hasRoom: Bool { gtk_widget_get_mapped(page.pointer) != 0 && list.length > 0 }

  private func pageDidLayOut() {
    if [page.listWidth, list.length, page.height] != knownSize { setNeedsViewportReport() }
  }

  private func carousel(at path: RowPath) -> Carousel? {
    carousels.values.first { $0.section == path.section }
  }

  private func fill(_ line: LineWidget, at position: Int) {
    guard position < lines.count else { return line.clear() }
    let slot = lines.slot(at: position)
    line.show(
      slot, in: lines.sections[slot.section],
      carousel: carousels.values.first { $0.section == slot.section })
  }

  private func reportViewport() {
    isReportDue = false
    page.layOut()
    let size = [page.listWidth, list.length, page.height]
    if hasRoom, size != knownSize {
      if size.first != knownSize.first { splice() }
      knownSize = size
      limitEditors()
      driver.viewportDidResize()
    }
    if didUserType { cursor.revealFocus() }
    didUserType = false
    driver.viewportDidChange()
    followFocus()
  }

  private func limitEditors() {
    guard context.pageHeight != page.height else { return }
    context.pageHeight = page.height
    for field in rowWidgets.flatMap(\.fields) { gtk_widget_queue_resize(field.pointer) }
  }

  private func followFocus() {
    guard !isFocusLeaving, gtk_widget_get_root(page.pointer) != nil else { return }
    let fields = rowWidgets.flatMap(\.fields)
    if let wanted = fields.first(where: { $0.element?.hasFocus == true }) {
      if !wanted.containsFocus { wanted.takeFocus() }
    } else if fields.contains(where: \.containsFocus) {
      cursor.release()
    }
    keeper.restore()
  }
}

extension ScrollDestination.Placement {
  func start(of extent: Range<Double>, within length: Double) -> Double {
    let room = length - extent.length
    return switch self {
    case .top: 0
    case .center: room / 2
    case .bottom: room
    default: max(0, min(extent.lowerBound, room))
    }
  }
}

extension GTKHost: RowHost {
  var visibleRowWidgets: [RowWidget] { visibleRows.map(\.row) }

  func isInBar(_ widget: Widget) -> Bool { page.isInBar(widget) }

  /// Keys go on from the row that was clicked, but a field keeps the keyboard.
  func userDidClick(_ row: RowWidget) {
    if cursor.current?.isField != true { cursor.focus(row.ownStop) }
  }

  func menuWillOpen() { keeper.remember() }
}
#endif
