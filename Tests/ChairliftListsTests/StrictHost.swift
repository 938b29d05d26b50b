import Chairlift
import StrictListModel
import TestSupport
import Testing

/// A host that behaves as badly as UIKit may: it rejects unsafe batches, keeps prepared cells off
/// screen, redraws nothing unless told to, and completes batches late. Every row is 1 high.
@MainActor
final class StrictHost: ListHost {
  /// One for each row. It holds a live row only while it is on screen or prepared.
  final class Cell {
    var row: LiveRow?
    var drawn: Node?
    var kind: AnyHashable?
  }

  let driver: ListDriver
  var height: Int
  var isOnScreen = true
  var completesLate = false
  var top = 0
  private(set) var view = StrictListView<Cell>([])
  private(set) var headers: [LiveRow: Cell] = [:]
  private(set) var completions: [@MainActor () -> Void] = []
  private(set) var reloadCount = 0
  private var isInUpdate = false

  init(height: Int = 6, clock: any Clock<Duration> = ContinuousClock(), _ screen: Screen) {
    self.height = height
    driver = ListDriver(screen, clock: clock)
    driver.attach(to: self)
  }

  convenience init(height: Int = 6, @ListBuilder content: @escaping () -> ListContent) {
    self.init(height: height, Screen("", content: content))
  }

  var paths: [RowPath] {
    view.cells.enumerated().flatMap { section, cells in cells.indices.map { path(section, $0) } }
  }

  var visiblePaths: [RowPath] { Array(paths.dropFirst(top).prefix(height)) }

  var texts: [String] {
    driver.flush()
    return visiblePaths.map { if case .text(let text) = cell($0).drawn?.kind { text } else { "?" } }
  }

  func cell(_ path: RowPath) -> Cell { view.cells[path.section][path.item] }

  var viewport: Viewport? {
    guard isOnScreen else { return nil }
    return Viewport(
      entries: visiblePaths.enumerated().map { .init(.row($1), offset: Double($0)) },
      isAtTop: top == 0,
      isAtBottom: top + height >= paths.count)
  }

  func reload() {
    beginUpdate()
    reloadCount += 1
    view = StrictListView(driver.sections.map { (0..<$0.count).map { _ in Cell() } })
    headers = [:]
  }

  func apply(
    _ update: BatchUpdate, commit: @escaping () -> Void, completion: @escaping @MainActor () -> Void
  ) {
    beginUpdate()
    #expect(isOnScreen, "a batch without a window")
    let before = driver.sections.map(\.count)
    commit()
    perform(BatchOperations(update.batch), before: before)
    // UIKit asks for new cells as each batch ends, so also from intermediate models.
    layOut()
    if completesLate { completions.append(completion) } else { completion() }
  }

  func patch(_ rows: [LiveRow], animated: Bool) {
    beginUpdate()
    for row in rows {
      guard let cell = row.slot?.path.map(cell) ?? headers[row], cell.row === row else { continue }
      #expect(cell.kind == row.kind, "a view was patched into another kind")
      cell.drawn = row.node
    }
  }

  func scroll(to target: ViewportTarget, animated: Bool) {
    #expect(isOnScreen, "a scroll without a window")
    switch target {
    case .top: top = 0
    case .bottom: top = paths.count
    case .hold(let slot, let offset): top = paths.count { .row($0) < slot } - Int(offset)
    case .reveal(let slot, _): top = paths.count { .row($0) < slot }
    }
    if !isInUpdate { layOut() }
  }

  func updateDidEnd() {
    isInUpdate = false
    layOut()
  }

  func completeBatches() {
    let waiting = completions
    completions = []
    for complete in waiting { complete() }
  }

  func userScrolls(to top: Int) {
    self.top = top
    layOut()
    driver.viewportDidChange()
  }

  /// The view moves the cell itself, and only then tells its data source.
  func userDrops(_ row: LiveRow, near proposed: RowPath) {
    guard let from = row.slot?.path, let to = driver.dropTarget(near: proposed) else { return }
    let before = driver.sections.map(\.count)
    driver.drop(at: to)
    perform(BatchOperations(.moving(Move(from: from, to: to))), before: before)
    layOut()
  }

  func userEnters(_ text: String, in cell: Cell) {
    guard let row = cell.row, let control = row.node.controls().first?.path else { return }
    driver.setFocusedField((row, control))
    driver.enter(.text(text), at: control, in: row)
    cell.drawn = row.node
  }

  private func beginUpdate() {
    #expect(isInUpdate || completions.isEmpty, "updates overlap")
    isInUpdate = true
  }

  private func perform(_ operations: BatchOperations, before: [Int]) {
    do {
      try view.perform(operations, before: before, after: driver.sections.map(\.count)) { _ in
        Cell()
      }
    } catch {
      Issue.record("\(error): \(operations)")
      reload()
    }
  }

  private func layOut() {
    let paths = paths
    top = max(0, min(top, paths.count - height))
    let prepared = top - 2..<top + height + 2
    for (index, path) in paths.enumerated() {
      let cell = cell(path)
      if !prepared.contains(index) {
        cell.row = nil
      } else if let row = cell.row {
        #expect(row.slot == .row(path), "the driver has lost track of a cell")
      } else {
        configure(cell, with: driver.row(at: .row(path)))
      }
    }
    let sections = Set(visiblePaths.map(\.section)).filter { driver.sections[$0].style.hasHeader }
    headers = sections.reduce(into: [:]) { kept, section in
      let row = driver.row(at: .header(section: section))
      kept[row] = headers[row] ?? configure(Cell(), with: row)
    }
  }

  @discardableResult
  private func configure(_ cell: Cell, with row: LiveRow) -> Cell {
    (cell.row, cell.drawn, cell.kind) = (row, row.node, row.kind)
    return cell
  }
}
