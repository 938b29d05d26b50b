#if os(iOS) || os(Linux)
extension CollectionDelegate: UICollectionViewDragDelegate {
  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession,
    at indexPath: IndexPath
  ) -> [UIDragItem] {
    host.gestures.lift(at: indexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession
  ) {
    host.gestures.dragWillBegin()
  }

  func collectionView(
    _ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession
  ) {
    host.gestures.dragDidEnd()
  }
}

extension CollectionDelegate: UICollectionViewDropDelegate {
  func collectionView(
    _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destinationIndexPath: IndexPath?
  ) -> UICollectionViewDropProposal {
    host.gestures.dropTarget(near: destinationIndexPath) == nil
      ? UICollectionViewDropProposal(operation: .forbidden, intent: .unspecified)
      : UICollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
  }

  /// UIKit either moves the item itself and calls `moveItemAt`, or leaves the move to this.
  func collectionView(
    _ collectionView: UICollectionView,
    performDropWith coordinator: any UICollectionViewDropCoordinator
  ) {
    guard let source = host.gestures.draggedIndexPath, let item = coordinator.items.first,
      let destination = host.gestures.dropTarget(near: coordinator.destinationIndexPath)
    else { return }
    collectionView.performBatchUpdates({ [host] in
      host.gestures.drop(at: destination)
      collectionView.moveItem(at: source, to: destination)
    })
    coordinator.drop(item.dragItem, toItemAt: destination)
  }
}
#endif
