#if os(iOS) || os(Linux)
import ChairliftLists

/// A collection view's data source and delegates, which pass each call on to the host.
final class CollectionDelegate: ScrollDelegate {
  private let cells = RowBinder.Role(
    UICollectionViewCell.self, container: CollectionCell.self)
  private let supplementaries = RowBinder.Role(
    UICollectionReusableView.self, container: CollectionCell.self)
  /// Each is a cell's identifier, or a supplementary view's identifier and kind.
  private var registered: Set<[String]> = []
}

extension CollectionDelegate: UICollectionViewDataSource {
  func numberOfSections(in collectionView: UICollectionView) -> Int {
    host.driver.sections.count
  }

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int
  {
    host.driver.rowCount(inSection: section)
  }

  func collectionView(
    _ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath
  ) -> UICollectionViewCell {
    host.binder.view(for: .row(indexPath.rowPath), as: cells) {
      if registered.insert([$0.identifier]).inserted { collectionView.registerCell($0) }
      return collectionView.dequeueReusableCell(withReuseIdentifier: $0.identifier, for: indexPath)
    }
  }

  /// A kind that only the app's own layout knows gets the app's view, or else an empty one.
  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView {
    let slot = ListSlot(kind: kind, at: indexPath)
    if slot == nil, let own = host.cellEvents.supplementaryView(collectionView, kind, indexPath) {
      return own
    }
    return host.binder.view(for: slot ?? .header(section: -1), as: supplementaries) {
      if registered.insert([$0.identifier, kind]).inserted {
        collectionView.registerSupplementaryView($0, ofKind: kind)
      }
      return collectionView.dequeueReusableSupplementaryView(
        ofKind: kind, withReuseIdentifier: $0.identifier, for: indexPath)
    }
  }

  func indexTitles(for collectionView: UICollectionView) -> [String]? {
    host.indexTitles
  }

  /// It asks this of every title as it loads, so this is no sign of a tap.
  func collectionView(
    _ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int
  ) -> IndexPath {
    IndexPath(item: 0, section: host.section(forIndexTitle: title, at: index))
  }

  func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath)
    -> Bool
  {
    host.drags.canMove(at: indexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {
    host.drags.move(from: sourceIndexPath, to: destinationIndexPath)
  }
}

extension CollectionDelegate: UICollectionViewDataSourcePrefetching {
  func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath]) {
    host.prefetch(indexPaths)
  }

  func collectionView(
    _ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath]
  ) {
    host.cancelPrefetching(indexPaths)
  }
}

/// The end of a display can come with an obsolete path, so that is not read.
extension CollectionDelegate: UICollectionViewDelegate {
  func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath
  ) {
    host.willDisplay(cell, at: indexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath
  ) {
    host.didEndDisplaying(cell)
  }

  func collectionView(
    _ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath
  ) -> Bool {
    host.driver.row(at: indexPath).isSelectable
  }

  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
    if host.driver.row(at: indexPath).marks.selection == nil {
      collectionView.deselectItem(at: indexPath, animated: true)
    }
    host.commands.select(at: indexPath)
  }

  func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {
    host.commands.deselect(at: indexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath],
    point: CGPoint
  ) -> UIContextMenuConfiguration? {
    // A press on a selected row comes with the whole selection.
    let pressed =
      indexPaths.count > 1 ? collectionView.indexPathForItem(at: point) : indexPaths.first
    return pressed.flatMap(host.commands.menu)
  }

  func collectionView(
    _ collectionView: UICollectionView,
    willDisplayContextMenu configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    host.commands.menuWillOpen(configuration)
  }

  func collectionView(
    _ collectionView: UICollectionView,
    willEndContextMenuInteraction configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    host.commands.menuWillClose(configuration, animator: animator)
  }

  func collectionView(
    _ collectionView: UICollectionView,
    willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
    animator: any UIContextMenuInteractionCommitAnimating
  ) {
    host.commands.commitPreview(animator: animator)
  }

  func collectionView(
    _ collectionView: UICollectionView,
    targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
    atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
  ) -> IndexPath {
    host.drags.moveTarget(from: originalIndexPath, near: proposedIndexPath) ?? currentIndexPath
  }
}
#endif
