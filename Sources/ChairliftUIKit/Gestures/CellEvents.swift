#if os(iOS) || os(Linux)
import ChairliftLists

/// Closures that stand in for a list view's delegate methods about cells, menus, drags and drops.
///
/// Set them through ``UIKitList/cellEvents``. Capture the list's owner weakly in them, and find a
/// row's item with ``UIKitList/item(at:as:)``.
@MainActor
public struct CellEvents {
  /// Runs when a cell is about to come on screen. That is in the middle of layout, so do not flush
  /// the list in it.
  public var willDisplay: (_ cell: UIView, IndexPath) -> Void = { _, _ in }
  /// Runs when a cell has left the screen. Its row may have gone, so there is no index path.
  public var didEndDisplaying: (_ cell: UIView) -> Void = { _ in }

  /// Returns the context menu of a row, given the one that its commands make, which may be empty.
  public var menu: (UIMenu, IndexPath) -> UIMenu = { menu, _ in menu }
  /// Returns what to show above a row's context menu, or nil for the row itself.
  public var menuPreview: (IndexPath) -> UIViewController? = { _ in nil }
  /// Runs when the user taps the preview above a row's context menu.
  public var didTapMenuPreview: (IndexPath, any UIContextMenuInteractionCommitAnimating) -> Void = {
    _, _ in
  }
  /// Changes a row's swipe actions before they show, for example to turn a full swipe off.
  public var configureSwipeActions:
    (UISwipeActionsConfiguration, RowAction.Edge, IndexPath) -> Void =
      { _, _, _ in }

  /// Returns what a row carries when it is dragged to another view or app.
  public var dragItems: (IndexPath) -> [UIDragItem] = { _ in [] }
  /// Answers a drag over a collection view that is not a move of the list's own rows. Return nil to
  /// refuse it.
  ///
  /// A table does not call this. Set its `dropDelegate` yourself.
  public var dropProposal: (any UIDropSession, IndexPath?) -> UICollectionViewDropProposal? = {
    _, _ in nil
  }
  /// Takes a drop that ``dropProposal`` has accepted. Change the state in it, and not the view.
  public var performDrop: (any UICollectionViewDropCoordinator) -> Void = { _ in }

  /// Dequeues a supplementary view of a kind that your own layout has added, such as a badge.
  public var supplementaryView:
    (UICollectionView, _ kind: String, IndexPath) -> UICollectionReusableView? = { _, _, _ in nil }
}
#endif
