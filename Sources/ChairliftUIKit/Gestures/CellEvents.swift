#if os(iOS) || os(Linux)
import ChairliftLists

/// What a list view's delegates would be asked about its cells. Capture the list's owner weakly in
/// these, and find a row's item with ``UIKitList/item(at:as:)``.
@MainActor
public struct CellEvents {
  /// A cell is about to come on screen. This comes in the middle of layout, so do not flush the list.
  public var willDisplay: (_ cell: UIView, IndexPath) -> Void = { _, _ in }
  /// A cell has left the screen. Its row may have gone, so there is no index path.
  public var didEndDisplaying: (_ cell: UIView) -> Void = { _ in }

  /// Returns the context menu of a row, given the one that its commands make, which may be empty.
  public var menu: (UIMenu, IndexPath) -> UIMenu = { menu, _ in menu }
  /// Returns what to show above a row's context menu, or nil for the row itself.
  public var menuPreview: (IndexPath) -> UIViewController? = { _ in nil }
  /// The user tapped that preview.
  public var didTapMenuPreview: (IndexPath, any UIContextMenuInteractionCommitAnimating) -> Void = {
    _, _ in
  }
  /// Changes a row's swipe actions before they show, as to turn a full swipe off.
  public var configureSwipeActions:
    (UISwipeActionsConfiguration, RowAction.Edge, IndexPath) -> Void =
      { _, _, _ in }

  /// Returns what a row carries when it is dragged to another view or app.
  public var dragItems: (IndexPath) -> [UIDragItem] = { _ in [] }
  /// In a collection view, answers a drag that is no move of the list's own rows. Nil refuses it. A
  /// table's `dropDelegate` is yours to set.
  public var dropProposal: (any UIDropSession, IndexPath?) -> UICollectionViewDropProposal? = {
    _, _ in nil
  }
  /// Takes such a drop. Change the state, and not the view.
  public var performDrop: (any UICollectionViewDropCoordinator) -> Void = { _ in }

  /// Dequeues a supplementary view of a kind that your own layout has added, such as a badge.
  public var supplementaryView:
    (UICollectionView, _ kind: String, IndexPath) -> UICollectionReusableView? = { _, _, _ in nil }
}
#endif
