import ChairliftDiff

/// A list view that a ``ListDriver`` updates. A host only translates: it decides nothing.
///
/// The host owns its driver, and asks it for counts and rows as a data source would be asked. It
/// calls ``ListDriver/viewportDidResize()`` on a resize, and ``ListDriver/viewportDidChange()`` after
/// that, after a scroll, and on entering or leaving the screen.
@MainActor
public protocol ListHost: AnyObject {
  /// What is on screen now, or nil while the view has no window or no size.
  ///
  /// While it is nil, a reload takes the place of batches, and scrolls wait. Patches still come.
  var viewport: Viewport? { get }

  /// Discards everything that the view shows, like `reloadData()`. The driver already answers with
  /// the new content.
  func reload()

  /// Applies one batch of changes to the view.
  ///
  /// The batches of one update come back to back.
  ///
  /// - Parameters:
  ///   - update: The changes, and how to show them.
  ///   - commit: Call it inside the view's update closure. Until then, the driver answers with the
  ///     old content.
  ///   - completion: Call it when the batch has finished. The next update waits for it.
  func apply(
    _ update: BatchUpdate, commit: @escaping () -> Void, completion: @escaping @MainActor () -> Void
  )

  /// Redraws rows, headers or footers in the views that they already have.
  func patch(_ rows: [LiveRow], animated: Bool)

  /// Scrolls the view to a target.
  ///
  /// To hold the reading position, this comes in the same turn as the batches. It can also come
  /// outside an update. Unless it is animated, ``viewport`` must then show the result at once.
  func scroll(to target: ViewportTarget, animated: Bool)

  /// Scrolls a carousel sideways, with no animation.
  ///
  /// It comes before the scroll that holds the reading position. The carousel may be off screen.
  ///
  /// - Parameters:
  ///   - path: An item of the carousel.
  ///   - offset: How far that item should be from the leading edge, as in
  ///     ``Viewport/Entry/sidewaysOffset``.
  func scrollCarousel(to path: RowPath, offset: Double)

  /// Tells the host that an update has ended. The focus or the refresh state may have changed as
  /// well.
  func updateDidEnd()
}

extension ListHost {
  /// Does nothing, which suits a host whose carousels do not scroll sideways.
  public func scrollCarousel(to path: RowPath, offset: Double) {}

  /// Does nothing, which suits a host that has nothing to do after an update.
  public func updateDidEnd() {}
}

/// One batch for a host, and how to show it.
public struct BatchUpdate: Sendable {
  /// The insertions, removals, moves and reloads. There may be none, if only the layout changes.
  public let batch: Batch
  /// Whether to animate the batch.
  public let isAnimated: Bool
  /// Whether sizes, spacings or the presence of headers and footers change with this batch.
  public let changesLayout: Bool
}
