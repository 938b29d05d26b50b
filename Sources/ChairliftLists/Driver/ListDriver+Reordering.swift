import ChairliftDiff

extension ListDriver {
  /// Whether the user may drag a row.
  public func canMove(_ row: LiveRow) -> Bool { reordering.canMove(row) }

  /// Starts a drag if the row may move. Updates then wait until ``endDrag()``.
  public func beginDrag(_ row: LiveRow) -> Bool { reordering.beginDrag(row) }

  /// The allowed path nearest to where the dragged row is held, as it will be after the move. It is
  /// nil if that section cannot take the row.
  public func dropTarget(near proposed: RowPath) -> RowPath? {
    reordering.dropTarget(near: proposed)
  }

  /// Records that the view has moved the dragged row, and tells the app.
  ///
  /// The host is not called, so this is safe inside `moveItemAt`. The row stays where it was dropped
  /// until the app's work on the move has ended, and then goes back if the state did not follow.
  public func drop(at proposed: RowPath) {
    place.userDidDropRow()
    reordering.drop(at: proposed)
  }

  /// Lets updates go on. UIKit needs this to come a turn later than the drop.
  public func endDrag() {
    reordering.endDrag()
    // The items were kept for the drag's sake, and the update lets go of them.
    if content.isHibernating { scheduler.requestUpdate() }
  }

  package func takesDrops(inSection section: Int) -> Bool {
    sections[section].details.moveHandler != nil
  }

  package var draggedPath: RowPath? { reordering.draggedPath }

  /// Where the dragged row would be so many places on, or back if negative, for moving it by keyboard.
  public func dropTarget(stepping step: Int) -> RowPath? { reordering.dropTarget(stepping: step) }
}
