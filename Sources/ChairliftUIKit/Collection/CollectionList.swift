#if os(iOS) || os(Linux)
import ChairliftLists

/// Shows sections in a `UICollectionView`.
public final class CollectionList: UIKitList {
  /// Creates a list that shows a screen in a collection view.
  ///
  /// - Parameters:
  ///   - view: The view to fill. The list becomes its data source and delegate.
  ///   - screen: The screen to show.
  ///   - keepsLayout: Whether the view keeps its own layout, instead of getting a compositional
  ///     layout that follows the sections. A flow layout that is kept gets its sizes, insets and
  ///     spacings from the sections.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  public init(
    _ view: UICollectionView, screen: Screen, keepsLayout: Bool = false,
    clock: any Clock<Duration> = ContinuousClock()
  ) {
    let host = UIKitHost(screen, in: view, clock: clock)
    super.init(host: host, surface: CollectionSurface(view, host: host, keepsLayout: keepsLayout))
  }

  /// Creates a list that shows sections in a collection view, without keeping their owner alive.
  ///
  /// - Parameters:
  ///   - view: The view to fill. The list becomes its data source and delegate.
  ///   - owner: The object that `content` reads, often the view controller. It is held weakly.
  ///   - keepsLayout: Whether the view keeps its own layout, instead of getting a compositional
  ///     layout that follows the sections. A flow layout that is kept gets its sizes, insets and
  ///     spacings from the sections.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - content: Builds the sections from the owner. It runs again whenever anything that it read
  ///     changes.
  public convenience init<Owner: AnyObject>(
    _ view: UICollectionView, owner: Owner, keepsLayout: Bool = false,
    clock: any Clock<Duration> = ContinuousClock(), fileID: StaticString = #fileID,
    line: Int = #line,
    @ListBuilder content: @escaping (Owner) -> ListContent
  ) {
    let screen = Screen(owner: owner, fileID: fileID, line: line, content: content)
    self.init(view, screen: screen, keepsLayout: keepsLayout, clock: clock)
  }

  /// Returns the cell of the first row that has an id, or nil if that row has no cell now.
  ///
  /// - Parameters:
  ///   - id: The id of the row.
  ///   - section: The id of the section to look in, or nil to look in all of them.
  /// - Complexity: O(*n*), to find the row.
  public func cell(for id: some Hashable, in section: AnyHashable? = nil) -> UICollectionViewCell? {
    view(for: id, in: section) as? UICollectionViewCell
  }
}
#endif
