#if os(iOS) || os(Linux)
import ChairliftLists

/// Shows sections in a `UICollectionView`.
public final class CollectionList: UIKitList {
  /// Shows a screen.
  ///
  /// The view gets a compositional layout that follows the sections, unless `keepsLayout` is set.
  /// A flow layout that is kept has its sizes, insets and spacings answered from the sections.
  public init(
    _ view: UICollectionView, screen: Screen, keepsLayout: Bool = false,
    clock: any Clock<Duration> = ContinuousClock()
  ) {
    let host = UIKitHost(screen, in: view, clock: clock)
    super.init(host: host, surface: CollectionSurface(view, host: host, keepsLayout: keepsLayout))
  }

  /// Shows the sections that `content` builds from `owner`, which is held weakly.
  public convenience init<Owner: AnyObject>(
    _ view: UICollectionView, owner: Owner, keepsLayout: Bool = false,
    clock: any Clock<Duration> = ContinuousClock(), fileID: StaticString = #fileID,
    line: Int = #line,
    @ListBuilder content: @escaping (Owner) -> ListContent
  ) {
    let screen = Screen(owner: owner, fileID: fileID, line: line, content: content)
    self.init(view, screen: screen, keepsLayout: keepsLayout, clock: clock)
  }

  /// The cell of the first row with `id`, if it has one now. Finding the row is O(*n*).
  public func cell(for id: some Hashable, in section: AnyHashable? = nil) -> UICollectionViewCell? {
    view(for: id, in: section) as? UICollectionViewCell
  }
}
#endif
