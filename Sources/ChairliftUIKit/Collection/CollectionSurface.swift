#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

/// Turns what the host asks for into calls on a collection view.
@MainActor
final class CollectionSurface: ListSurface {
  private let view: UICollectionView
  private let host: UIKitHost
  private let delegate: CollectionDelegate
  let scrollsCarousels: Bool
  private var isEditing: Bool = false
  /// The view's own colour, while it has that of an inset-grouped list.
  private var ownBackground: UIColor??
  private var known: (width: CGFloat, surroundings: Look.Surroundings)

  init(_ view: UICollectionView, host: UIKitHost, keepsLayout: Bool) {
    self.view = view
    self.host = host
    delegate = CollectionDelegate(host: host)
    scrollsCarousels = !keepsLayout
    known = (view.contentWidth, Look.Surroundings(of: view))
    if !keepsLayout {
      view.collectionViewLayout = SectionsLayout.make(for: host)
      // Rows then line up with the navigation bar's title, as a table's do.
      view.preservesSuperviewLayoutMargins = true
    }
    host.driver.indexOfView = []
    view.dataSource = delegate
    view.delegate = delegate
    view.prefetchDataSource = delegate
    view.dragDelegate = delegate
    view.dropDelegate = delegate
    view.dragInteractionEnabled = true
  }

  var scrollView: UIScrollView { view }
  var isReordering: Bool { view.hasUncommittedUpdates }
  var visibleIndexPaths: [IndexPath] { view.indexPathsForVisibleItems }

  var visibleSupplementaryViews: [(slot: ListSlot, view: UIView)] {
    [UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter].flatMap {
      kind in
      view.indexPathsForVisibleSupplementaryElements(ofKind: kind).compactMap { indexPath in
        guard let slot = ListSlot(kind: kind, at: indexPath) else { return nil }
        return view.supplementaryView(forElementKind: kind, at: indexPath).map { (slot, $0) }
      }
    }
  }

  func cell(at indexPath: IndexPath) -> UIView? { view.cellForItem(at: indexPath) }

  func frame(of slot: ListSlot) -> CGRect? {
    guard host.driver.contains(slot) else { return nil }
    if let path = slot.path { return view.layoutAttributesForItem(at: IndexPath(path))?.frame }
    let kind =
      slot.isHeader
      ? UICollectionView.elementKindSectionHeader : UICollectionView.elementKindSectionFooter
    let indexPath = IndexPath(item: 0, section: slot.section)
    return view.layoutAttributesForSupplementaryElement(ofKind: kind, at: indexPath)?.frame
  }

  var selectedIndexPaths: [IndexPath] { view.indexPathsForSelectedItems ?? [] }

  func allowSeveralSelections() {
    guard !view.allowsMultipleSelection || !view.allowsMultipleSelectionDuringEditing else {
      return
    }
    (view.allowsMultipleSelection, view.allowsMultipleSelectionDuringEditing) = (true, true)
  }

  func setSelected(_ isSelected: Bool, at indexPath: IndexPath) {
    guard isSelected else { return view.deselectItem(at: indexPath, animated: false) }
    view.selectItem(at: indexPath, animated: false, scrollPosition: [])
  }

  func contentDidChange() {
    let driver = host.driver
    if driver.isEditing != isEditing {
      view.allowsSelectionDuringEditing = true
      (isEditing, view.isEditing) = (driver.isEditing, driver.isEditing)
    }
    guard scrollsCarousels else { return CustomLayout.reportAny(in: driver) }
    if driver.appearance != .insetGrouped {
      if let own = ownBackground.take() { view.backgroundColor = own }
    } else if ownBackground == nil {
      ownBackground = .some(view.backgroundColor)
      // A colour that the app has chosen stays.
      if view.backgroundColor ?? .systemBackground == .systemBackground {
        view.backgroundColor = .systemGroupedBackground
      }
    }
  }

  func reloadData() {
    host.driver.indexOfView = host.driver.indexTitles
    view.reloadData()
  }

  func performBatch(_ updates: @escaping () -> Void, completion: @escaping (Bool) -> Void) {
    view.performBatchUpdates(updates, completion: completion)
  }

  func makeCalls(for update: BatchUpdate) {
    let batch = update.batch
    if update.changesLayout { view.collectionViewLayout.invalidateLayout() }
    if !batch.removedSections.isEmpty { view.deleteSections(IndexSet(batch.removedSections)) }
    if !batch.insertedSections.isEmpty { view.insertSections(IndexSet(batch.insertedSections)) }
    for move in batch.movedSections { view.moveSection(move.from, toSection: move.to) }
    if !batch.removedRows.isEmpty { view.deleteItems(at: batch.removedRows.map(IndexPath.init)) }
    if !batch.insertedRows.isEmpty { view.insertItems(at: batch.insertedRows.map(IndexPath.init)) }
    for move in batch.movedRows { view.moveItem(at: IndexPath(move.from), to: IndexPath(move.to)) }
    if !batch.reloadedRows.isEmpty { view.reloadItems(at: batch.reloadedRows.map(IndexPath.init)) }
  }

  func reloadSections(_ sections: IndexSet) {
    view.reloadSections(sections)
    host.driver.carouselsDidRewind()
  }

  func resizeSupplementaryViews() {
    view.collectionViewLayout.invalidateLayout()
  }

  func reveal(_ indexPath: IndexPath, at placement: ScrollDestination.Placement, animated: Bool) {
    var position: UICollectionView.ScrollPosition =
      switch placement.kind {
      case .top: .top
      case .center: .centeredVertically
      case .bottom: .bottom
      case .nearest: []
      }
    if placement != .nearest, isCarousel(indexPath.section) {
      position.insert(.centeredHorizontally)
    }
    view.scrollToItem(at: indexPath, at: position, animated: animated)
  }

  /// A flow layout does not ask for sizes again by itself.
  func geometryDidChange() {
    let now = (view.contentWidth, Look.Surroundings(of: view))
    guard now != known else { return }
    known = now
    view.collectionViewLayout.invalidateLayout()
  }

  /// The cell is asked, because a carousel's layout attributes leave out how far it is scrolled.
  func sidewaysOffset(of path: RowPath) -> CGFloat? {
    guard scrollsCarousels, isCarousel(path.section), let cell = cell(at: IndexPath(path)) else {
      return nil
    }
    let frame = cell.convert(cell.bounds, to: view)
    return view.isRightToLeft ? view.bounds.maxX - frame.maxX : frame.minX - view.bounds.minX
  }

  func scrollCarousel(to path: RowPath, offset: CGFloat) {
    view.layoutIfNeeded()
    if let current = sidewaysOffset(of: path), abs(current - offset) < 0.5 { return }
    let vertical = view.contentOffset
    defer { view.contentOffset = vertical }
    view.scrollToItem(at: IndexPath(path), at: view.isRightToLeft ? .right : .left, animated: false)
    view.layoutIfNeeded()
    // UIKit can only scroll to an item's edge. The rest is done on the carousel's own scroll view.
    guard let current = sidewaysOffset(of: path),
      let carousel = cell(at: IndexPath(path))?.superview as? UIScrollView, carousel !== view
    else { return }
    let wanted =
      carousel.contentOffset.x + (view.isRightToLeft ? offset - current : current - offset)
    let insets = carousel.adjustedContentInset
    let last = carousel.contentSize.width + insets.right - carousel.bounds.width
    carousel.contentOffset.x = max(-insets.left, min(wanted, last))
  }

  private func isCarousel(_ section: Int) -> Bool {
    host.driver.style(ofSection: section).isCarousel
  }
}

extension ListSlot {
  /// Nil for a kind of supplementary view that is neither a header nor a footer.
  @MainActor
  init?(kind: String, at indexPath: IndexPath) {
    guard let section = indexPath.first else { return nil }
    switch kind {
    case UICollectionView.elementKindSectionHeader: self = .header(section: section)
    case UICollectionView.elementKindSectionFooter: self = .footer(section: section)
    default: return nil
    }
  }
}
#endif
