#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

/// The few things that a collection view and a table view spell differently.
@MainActor
protocol ListSurface: AnyObject {
  var scrollView: UIScrollView { get }
  var visibleIndexPaths: [IndexPath] { get }
  var visibleSupplementaryViews: [(slot: ListSlot, view: UIView)] { get }

  var scrollsCarousels: Bool { get }
  /// Whether the user is moving a row, which no callback says of a move by a handle.
  var isReordering: Bool { get }

  var selectedIndexPaths: [IndexPath] { get }

  /// With one selection at a time, a view would deselect rows that the user has not tapped.
  func allowSeveralSelections()
  func setSelected(_ isSelected: Bool, at indexPath: IndexPath)
  func cell(at indexPath: IndexPath) -> UIView?
  /// In content coordinates. For a slot that is off screen it is an estimate.
  func frame(of slot: ListSlot) -> CGRect?

  /// How far a visible item of a carousel is from the leading edge. It is nil for other rows.
  func sidewaysOffset(of path: RowPath) -> CGFloat?

  func scrollCarousel(to path: RowPath, offset: CGFloat)
  func reloadData()
  func performBatch(_ updates: @escaping () -> Void, completion: @escaping (Bool) -> Void)
  /// Makes a batch's calls, inside `performBatch`.
  func makeCalls(for update: BatchUpdate)
  func reloadSections(_ sections: IndexSet)
  /// Has headers and footers measured again after they were patched.
  func resizeSupplementaryViews()
  func reveal(_ indexPath: IndexPath, at placement: ScrollDestination.Placement, animated: Bool)
  func contentDidChange()
  func editControlsDidChange()
  func geometryDidChange()
}

extension ListSurface {
  /// In reading order.
  var visibleSlots: [ListSlot] {
    (visibleIndexPaths.map { .row($0.rowPath) } + visibleSupplementaryViews.map(\.slot)).sorted()
  }

  /// The cells, headers and footers on screen.
  var visibleViews: [UIView] {
    visibleIndexPaths.compactMap(cell) + visibleSupplementaryViews.map(\.view)
  }

  var scrollsCarousels: Bool { false }

  func sidewaysOffset(of path: RowPath) -> CGFloat? { nil }
  func scrollCarousel(to path: RowPath, offset: CGFloat) {}
  func editControlsDidChange() {}
  func geometryDidChange() {}
}

#endif
