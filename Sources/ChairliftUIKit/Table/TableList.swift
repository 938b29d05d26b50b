#if os(iOS) || os(Linux)
import ChairliftLists

/// Shows sections in a `UITableView`.
///
/// A table cannot lay out a grid or a carousel. It shows their items as plain rows, and reports
/// that to `Diagnostics`.
public final class TableList: UIKitList {
  /// The animations with which a table inserts, removes and replaces rows and sections.
  public struct Animations {
    /// The animation for a row or a section that is inserted.
    public var insert: UITableView.RowAnimation = .automatic
    /// The animation for a row or a section that is removed.
    public var remove: UITableView.RowAnimation = .automatic
    /// The animation for a row whose kind of view changes.
    public var replace: UITableView.RowAnimation = .fade
  }

  private let table: TableSurface

  /// Creates a list that shows a screen in a table view.
  ///
  /// - Parameters:
  ///   - view: The view to fill. The list becomes its data source and delegate.
  ///   - screen: The screen to show.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  public init(_ view: UITableView, screen: Screen, clock: any Clock<Duration> = ContinuousClock()) {
    let host = UIKitHost(screen, in: view, clock: clock)
    table = TableSurface(view, host: host)
    super.init(host: host, surface: table)
  }

  /// Creates a list that shows sections in a table view, without keeping their owner alive.
  ///
  /// - Parameters:
  ///   - view: The view to fill. The list becomes its data source and delegate.
  ///   - owner: The object that `content` reads, often the view controller. It is held weakly.
  ///   - clock: The clock for the list's own delays, such as a throttle. A test can pass a
  ///     `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - content: Builds the sections from the owner. It runs again whenever anything that it read
  ///     changes.
  public convenience init<Owner: AnyObject>(
    _ view: UITableView, owner: Owner, clock: any Clock<Duration> = ContinuousClock(),
    fileID: StaticString = #fileID, line: Int = #line,
    @ListBuilder content: @escaping (Owner) -> ListContent
  ) {
    self.init(
      view, screen: Screen(owner: owner, fileID: fileID, line: line, content: content), clock: clock
    )
  }

  /// The animations that the table uses for an animated update.
  public var animations: Animations {
    get { table.animations }
    set { table.animations = newValue }
  }

  /// Returns the cell of the first row that has an id, or nil if that row has no cell now.
  ///
  /// - Parameters:
  ///   - id: The id of the row.
  ///   - section: The id of the section to look in, or nil to look in all of them.
  /// - Complexity: O(*n*), to find the row.
  public func cell(for id: some Hashable, in section: AnyHashable? = nil) -> UITableViewCell? {
    view(for: id, in: section) as? UITableViewCell
  }
}
#endif
