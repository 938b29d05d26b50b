/// The container in which a ``RowCanvas`` draws. Its views are all siblings.
@MainActor
public protocol CanvasHost: AnyObject {
  /// The type of view that draws one piece of a row.
  associatedtype View

  /// Makes a view, adds it to the container and returns it.
  ///
  /// - Parameters:
  ///   - kind: The kind of piece that the view will show.
  ///   - previous: The view that it goes just in front of, or nil to put it at the back.
  func addView(for kind: LiveElement.Kind, after previous: View?) -> View

  /// Makes a view show a piece. The view may have shown a piece of another row before.
  func show(_ piece: LiveElement, in view: View)

  /// Removes a view from the container.
  func remove(_ view: View)

  /// Returns the size that a view needs.
  ///
  /// - Parameters:
  ///   - view: The view to measure.
  ///   - width: The width that it must fit, or nil for its natural size.
  func measure(_ view: View, atWidth width: Double?) -> LayoutSize

  /// Gives a view its frame.
  ///
  /// - Parameters:
  ///   - view: The view to place.
  ///   - frame: Its frame in the row.
  ///   - isFirst: Whether this is the view's first frame, which should not be animated.
  func place(_ view: View, at frame: LayoutFrame, isFirst: Bool)
}
