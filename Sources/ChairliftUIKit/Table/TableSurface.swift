#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

/// Turns what the host asks for into calls on a table view.
@MainActor
final class TableSurface: ListSurface {
  var animations = TableList.Animations()
  private let view: UITableView
  private let host: UIKitHost
  private let delegate: TableDelegate
  private let editMode: TableEditMode
  private var indexTitles: [String] = []

  init(_ view: UITableView, host: UIKitHost) {
    self.view = view
    self.host = host
    delegate = TableDelegate(host: host, style: view.style)
    editMode = TableEditMode(view)
    view.dataSource = delegate
    view.delegate = delegate
    view.prefetchDataSource = delegate
    view.dragDelegate = delegate
    view.dragInteractionEnabled = true
    view.sectionHeaderTopPadding = 0
  }

  var scrollView: UIScrollView { view }
  var isReordering: Bool { view.hasUncommittedUpdates }
  var visibleIndexPaths: [IndexPath] { view.indexPathsForVisibleRows ?? [] }

  /// A table does not list these, and an empty section has a header but no visible row.
  var visibleSupplementaryViews: [(slot: ListSlot, view: UIView)] {
    let sections = host.driver.sections
    let first = sections.prefixLength { view.rect(forSection: $0).maxY < view.bounds.minY }
    let end = sections.prefixLength { view.rect(forSection: $0).minY <= view.bounds.maxY }
    return (first..<max(first, end)).flatMap { section in
      let views: [(ListSlot, UIView?)] = [
        (.header(section: section), view.headerView(forSection: section)),
        (.footer(section: section), view.footerView(forSection: section)),
      ]
      return views.compactMap { slot, view in view.map { (slot, $0) } }
    }
  }

  func cell(at indexPath: IndexPath) -> UIView? { view.cellForRow(at: indexPath) }

  func frame(of slot: ListSlot) -> CGRect? {
    guard host.driver.contains(slot) else { return nil }
    return switch slot.kind {
    case .topBar, .bottomBar: nil
    case .header(let section): view.rectForHeader(inSection: section)
    case .row(let path): view.rectForRow(at: IndexPath(path))
    case .footer(let section): view.rectForFooter(inSection: section)
    }
  }

  var selectedIndexPaths: [IndexPath] { view.indexPathsForSelectedRows ?? [] }

  func allowSeveralSelections() {
    if !view.allowsMultipleSelection { view.allowsMultipleSelection = true }
  }

  func setSelected(_ isSelected: Bool, at indexPath: IndexPath) {
    guard isSelected else { return view.deselectRow(at: indexPath, animated: false) }
    view.selectRow(at: indexPath, animated: false, scrollPosition: .none)
  }

  func reloadData() {
    view.reloadData()
  }

  func performBatch(_ updates: @escaping () -> Void, completion: @escaping (Bool) -> Void) {
    view.performBatchUpdates(updates, completion: completion)
  }

  func makeCalls(for update: BatchUpdate) {
    let batch = update.batch
    let style =
      update.isAnimated ? animations : .init(insert: .none, remove: .none, replace: .none)
    view.deleteSections(IndexSet(batch.removedSections), with: style.remove)
    view.insertSections(IndexSet(batch.insertedSections), with: style.insert)
    for move in batch.movedSections { view.moveSection(move.from, toSection: move.to) }
    view.deleteRows(at: batch.removedRows.map(IndexPath.init), with: style.remove)
    view.insertRows(at: batch.insertedRows.map(IndexPath.init), with: style.insert)
    for move in batch.movedRows { view.moveRow(at: IndexPath(move.from), to: IndexPath(move.to)) }
    view.reloadRows(at: batch.reloadedRows.map(IndexPath.init), with: style.replace)
  }

  func reloadSections(_ sections: IndexSet) {
    view.reloadSections(sections, with: .none)
  }

  /// An empty batch makes a table ask for heights again.
  func resizeSupplementaryViews() {
    view.performBatchUpdates(nil)
  }

  func reveal(_ indexPath: IndexPath, at placement: ScrollDestination.Placement, animated: Bool) {
    let position: UITableView.ScrollPosition =
      switch placement.kind {
      case .top: .top
      case .center: .middle
      case .bottom: .bottom
      case .nearest: .none
      }
    view.scrollToRow(at: indexPath, at: position, animated: animated)
  }

  func editControlsDidChange() { editMode.controlsDidChange() }

  func contentDidChange() {
    editMode.follow(host.driver)
    let titles = host.driver.indexTitles.map(\.title)
    if titles != indexTitles { view.reloadSectionIndexTitles() }
    indexTitles = titles
    let styles = host.driver.sections.map(\.style)
    let separators: UITableViewCell.SeparatorStyle =
      styles.contains(where: \.hasSeparators) ? .singleLine : .none
    if view.separatorStyle != separators { view.separatorStyle = separators }
    reportLimits(of: styles)
  }

  private func reportLimits(of styles: [SectionStyle]) {
    CustomLayout.reportAny(in: host.driver)
    if let appearance = host.driver.appearance,
      view.style != (appearance == .insetGrouped ? .insetGrouped : .plain)
    {
      host.driver.reports.report(
        "A table keeps the style that it was made with, which is not the list's `appearance`.",
        remedy: "Make it with that style, override `tableStyle`, or use a `CollectionList`.")
    }
    if styles.contains(where: { $0.layout != .list }) {
      host.driver.reports.report(
        "A table cannot show a grid or a carousel, so their items are plain rows.",
        remedy: "Use a `CollectionList`.")
    }
    if styles.contains(where: { $0.insets != Insets() || $0.lineSpacing != 0 }) {
      host.driver.reports.report(
        "A table cannot inset or space a section's rows, so they are plain rows.",
        remedy: "Pad the rows instead, or use a `CollectionList`.")
    }
  }
}
#endif
