#if os(iOS) || os(Linux)
import ChairliftLists

/// Shows sections in a `UITableView`. Grids and carousels are reported, and shown as plain rows.
public final class TableList: UIKitList {
  /// How rows and sections come, go and are replaced.
  public struct Animations {
    /// For insertions.
    public var insert: UITableView.RowAnimation = .automatic
    /// For removals.
    public var remove: UITableView.RowAnimation = .automatic
    /// For a row whose kind of view changes.
    public var replace: UITableView.RowAnimation = .fade
  }

  private let table: TableSurface

  /// Shows a screen.
  public init(_ view: UITableView, screen: Screen, clock: any Clock<Duration> = ContinuousClock()) {
    let host = UIKitHost(screen, in: view, clock: clock)
    table = TableSurface(view, host: host)
    super.init(host: host, surface: table)
  }

  /// Shows the sections that `content` builds from `owner`, which is held weakly.
  public convenience init<Owner: AnyObject>(
    _ view: UITableView, owner: Owner, clock: any Clock<Duration> = ContinuousClock(),
    fileID: StaticString = #fileID, line: Int = #line,
    @ListBuilder content: @escaping (Owner) -> ListContent
  ) {
    self.init(
      view, screen: Screen(owner: owner, fileID: fileID, line: line, content: content), clock: clock
    )
  }

  /// The row animations.
  public var animations: Animations {
    get { table.animations }
    set { table.animations = newValue }
  }

  /// The cell of the first row with `id`, if it has one now. Finding the row is O(*n*).
  public func cell(for id: some Hashable, in section: AnyHashable? = nil) -> UITableViewCell? {
    view(for: id, in: section) as? UITableViewCell
  }
}
#endif
