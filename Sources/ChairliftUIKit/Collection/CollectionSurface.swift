#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists

/// Spells the host's needs for a collection view.
@MainActor
final class CollectionSurface: ListSurface {
  private let view: UICollectionView
  private let host: UIKitHost
  private let delegate: CollectionDelegate
  /// The first visible row of each carousel, by section id, since a reload rewinds them.
  private var carouselStarts: [AnyHashable: LiveRow] = [:]
  private var needsCarouselRestore: Bool = false
  private var knownWidth: CGFloat = 0

  init(_ view: UICollectionView, host: UIKitHost, keepsLayout: Bool) {
    self.view = view
    self.host = host
    delegate = CollectionDelegate(host: host)
    if !keepsLayout { view.collectionViewLayout = CompositionalLayout.make(for: host) }
    view.dataSource = delegate
    view.delegate = delegate
    view.prefetchDataSource = delegate
    view.dragDelegate = delegate
    view.dropDelegate = delegate
    view.dragInteractionEnabled = true
  }

  var scrollView: UIScrollView { view }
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
      slot == .header(section: slot.section)
      ? UICollectionView.elementKindSectionHeader : UICollectionView.elementKindSectionFooter
    let indexPath = IndexPath(item: 0, section: slot.section)
    return view.layoutAttributesForSupplementaryElement(ofKind: kind, at: indexPath)?.frame
  }

  func reloadData() {
    view.reloadData()
    needsCarouselRestore = true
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
    needsCarouselRestore = true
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
    if view.contentWidth != knownWidth { view.collectionViewLayout.invalidateLayout() }
    knownWidth = view.contentWidth
  }

  func viewportDidChange() {
    guard host.isOnScreen else { return }
    carouselStarts = carouselStarts.filter { $0.value.slot != nil }
    if needsCarouselRestore {
      needsCarouselRestore = false
      let offset = view.contentOffset
      let isReversed = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
      for case let path? in carouselStarts.values.map(\.slot?.path) where isCarousel(path.section) {
        view.scrollToItem(at: IndexPath(path), at: isReversed ? .right : .left, animated: false)
      }
      if view.contentOffset != offset { view.contentOffset = offset }
      return
    }
    for (section, paths) in Dictionary(grouping: visibleIndexPaths, by: \.section)
    where isCarousel(section) {
      carouselStarts[host.driver.sections[section].id] = paths.min().flatMap {
        $0.item == 0 ? nil : host.gestures.row(at: $0)
      }
    }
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
