#if os(iOS) || os(Linux)
import ChairliftLists

/// A table's data source and delegates, which pass each call on to the host.
final class TableDelegate: ScrollDelegate {
  private let cells = RowBinder.Role(UITableViewCell.self, container: TableCell.self)
  private let supplementaries = RowBinder.Role(
    UITableViewHeaderFooterView.self, container: TableHeader.self)
  private var registeredCells: Set<String> = []
  private var registeredSupplementaries: Set<String> = []
  private let isGrouped: Bool

  init(host: UIKitHost, style: UITableView.Style) {
    isGrouped = style != .plain
    super.init(host: host)
  }

  /// A section with no header gets an empty view. A table would otherwise show a header that
  /// arrives later only by reloading its section, which ends editing there.
  private func view(for slot: ListSlot, in tableView: UITableView) -> UIView {
    host.binder.view(for: slot, as: supplementaries) {
      if registeredSupplementaries.insert($0.identifier).inserted {
        tableView.registerHeaderFooterView($0)
      }
      return tableView.dequeueReusableHeaderFooterView(withIdentifier: $0.identifier)
        ?? UITableViewHeaderFooterView(reuseIdentifier: nil)
    }
  }

  /// In a grouped table, a missing header and a missing footer make the gap between sections.
  private func height(of slot: ListSlot) -> CGFloat {
    guard host.driver.contains(slot) else {
      return isGrouped && slot.path == nil ? 18 : .leastNormalMagnitude
    }
    return host.driver.height(of: slot).map { CGFloat($0) } ?? UITableView.automaticDimension
  }

  /// Tables have thrown on estimates of one point or less.
  private func estimate(of slot: ListSlot) -> CGFloat {
    let height = height(of: slot)
    return height == UITableView.automaticDimension ? 44 : max(2, height)
  }
}

extension TableDelegate: UITableViewDataSource {
  func numberOfSections(in tableView: UITableView) -> Int {
    host.driver.sections.count
  }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    host.driver.rowCount(inSection: section)
  }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    host.binder.view(for: .row(indexPath.rowPath), as: cells) {
      if registeredCells.insert($0.identifier).inserted { tableView.registerCell($0) }
      return tableView.dequeueReusableCell(withIdentifier: $0.identifier, for: indexPath)
    }
  }

  func sectionIndexTitles(for tableView: UITableView) -> [String]? {
    host.indexTitles
  }

  func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int)
    -> Int
  {
    host.userWillScroll()
    return host.section(forIndexTitle: title, at: index)
  }

  /// With a multiple selection, a table gives a box to every row that it may edit.
  func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
    guard host.driver.isEditing else { return true }
    let marks = host.driver.row(at: indexPath).marks
    guard tableView.allowsMultipleSelectionDuringEditing, marks.hasDeleteControl else {
      return marks.editControls.contains(true)
    }
    host.driver.reports.report(
      "A table cannot show delete controls while any section has a multiple selection.",
      remedy: "Offer one of the two at a time, or use a `CollectionList`.")
    return marks.hasReorderHandle
  }

  func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
    host.drags.canMove(at: indexPath)
  }

  func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {
    host.drags.move(from: sourceIndexPath, to: destinationIndexPath)
  }
}

extension TableDelegate: UITableViewDataSourcePrefetching {
  func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath]) {
    host.prefetch(indexPaths)
  }

  func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath]) {
    host.cancelPrefetching(indexPaths)
  }
}

extension TableDelegate: UITableViewDelegate {
  func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    height(of: .row(indexPath.rowPath))
  }

  func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
    height(of: .header(section: section))
  }

  func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
    height(of: .footer(section: section))
  }

  func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat
  {
    estimate(of: .row(indexPath.rowPath))
  }

  func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int)
    -> CGFloat
  {
    estimate(of: .header(section: section))
  }

  func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int)
    -> CGFloat
  {
    estimate(of: .footer(section: section))
  }

  func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
    view(for: .header(section: section), in: tableView)
  }

  func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
    view(for: .footer(section: section), in: tableView)
  }

  func tableView(
    _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
  ) {
    host.willDisplay(cell, at: indexPath)
  }

  func tableView(
    _ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath
  ) {
    host.didEndDisplaying(cell)
  }

  func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool {
    host.driver.row(at: indexPath).isSelectable
  }

  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    if host.driver.row(at: indexPath).marks.selection == nil {
      tableView.deselectRow(at: indexPath, animated: true)
    }
    host.commands.select(at: indexPath)
  }

  func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
    // An editing table with no boxes holds one row, and this one has only made way for another.
    guard !tableView.isEditing || tableView.allowsMultipleSelectionDuringEditing else { return }
    host.commands.deselect(at: indexPath)
  }

  /// The red control of editing mode opens the trailing actions, so a row with none goes without.
  func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath)
    -> UITableViewCell.EditingStyle
  {
    let row = host.driver.row(at: indexPath)
    let hasControl =
      host.driver.isEditing ? row.marks.hasDeleteControl : !row.swipeActions(.trailing).isEmpty
    return hasControl ? .delete : .none
  }

  func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath)
    -> Bool
  {
    false
  }

  func tableView(
    _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration? {
    host.commands.swipeActions(at: indexPath, edge: .leading)
  }

  func tableView(
    _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration? {
    host.commands.swipeActions(at: indexPath, edge: .trailing)
  }

  func tableView(
    _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
  ) -> UIContextMenuConfiguration? {
    host.commands.menu(at: indexPath)
  }

  func tableView(
    _ tableView: UITableView, willDisplayContextMenu configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    host.commands.menuWillOpen(configuration)
  }

  func tableView(
    _ tableView: UITableView,
    willEndContextMenuInteraction configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    host.commands.menuWillClose(configuration, animator: animator)
  }

  func tableView(
    _ tableView: UITableView,
    willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
    animator: any UIContextMenuInteractionCommitAnimating
  ) {
    host.commands.commitPreview(animator: animator)
  }

  func tableView(
    _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
    toProposedIndexPath proposedDestinationIndexPath: IndexPath
  ) -> IndexPath {
    host.drags.moveTarget(from: sourceIndexPath, near: proposedDestinationIndexPath)
      ?? sourceIndexPath
  }
}

/// With these and `moveRowAt`, a table reorders by itself.
extension TableDelegate: UITableViewDragDelegate {
  func tableView(
    _ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    host.dragItems(at: indexPath, for: session)
  }

  func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession) {
    host.drags.dragWillBegin()
  }

  func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession) {
    host.drags.dragDidEnd()
  }
}
#endif
