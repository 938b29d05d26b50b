#if os(iOS) || os(Linux)
import ChairliftDiff
import ChairliftLists
import ChairliftSupport

/// The base class of ``CollectionList`` and ``TableList``. Keep a list while its view is in use.
///
/// It becomes the view's data source and delegate. While the view has no window the list lets go of
/// every row closure, so those may capture the controller that holds it. When it is freed, or another
/// list is given its view, it takes its bars, insets and refresh control away.
@MainActor
public class UIKitList {
  let host: UIKitHost
  private let surface: any ListSurface
  private let view: UIScrollView

  init(host: UIKitHost, surface: some ListSurface) {
    self.host = host
    self.surface = surface
    view = surface.scrollView
    host.attach(to: surface)
  }

  deinit {
    MainQueue.runNowOrSoon { [host, view] in
      host.detach(from: view)
      view.emptyOnceAbandoned()
    }
  }

  /// Closures for the view's scroll events.
  public var scrollEvents: ScrollEvents {
    get { host.scrollEvents }
    set { host.scrollEvents = newValue }
  }

  /// Closures for what the view's delegates are asked about its cells.
  public var cellEvents: CellEvents {
    get { host.cellEvents }
    set { host.commands.events = newValue }
  }

  /// Whether the bottom inset makes room for the keyboard. Turn it off in a controller that does
  /// so itself, such as `UITableViewController`.
  public var adjustsForKeyboard: Bool {
    get { host.bars?.adjustsForKeyboard ?? false }
    set { host.bars?.adjustsForKeyboard = newValue }
  }

  /// Returns the item that the row at an index path was made from, or nil if it has no item of that
  /// type.
  public func item<Item>(at indexPath: IndexPath, as type: Item.Type = Item.self) -> Item? {
    host.driver.item(at: indexPath.rowPath) as? Item
  }

  /// Returns the index path of the first row that has an id, or nil if there is none.
  ///
  /// - Parameters:
  ///   - id: The id of the row.
  ///   - section: The id of the section to look in, or nil to look in all of them.
  /// - Complexity: O(*n*), to find the row.
  public func indexPath(of id: some Hashable, in section: AnyHashable? = nil) -> IndexPath? {
    host.driver.path(of: AnyHashable(id), in: section).map(IndexPath.init)
  }

  /// Scrolls to an end, a row or a section, once any pending update has been applied.
  public func scroll(to destination: ScrollDestination, animated: Bool = true) {
    host.driver.scroll(to: destination, animated: animated)
  }

  /// Asks for an update, for a builder that reads something that Observation cannot see.
  public func setNeedsUpdate() {
    host.driver.setNeedsUpdate()
  }

  /// Applies a pending update now. Do not call it from a layout or data source callback.
  public func flush() {
    host.driver.flush()
  }

  func view(for id: some Hashable, in section: AnyHashable?) -> UIView? {
    indexPath(of: id, in: section).flatMap { host.surface?.cell(at: $0) }
  }
}

extension UIScrollView {
  /// A view that has lost its data source would throw for the next cell that it needs. It waits a
  /// turn, as a list may go in one of the view's own callbacks.
  fileprivate func emptyOnceAbandoned() {
    Task { [weak self] in
      if let view = self as? UICollectionView, view.dataSource == nil { view.reloadData() }
      if let view = self as? UITableView, view.dataSource == nil { view.reloadData() }
    }
  }
}

extension Screen {
  /// A screen that holds its owner weakly, and is empty once that is gone.
  init<Owner: AnyObject>(
    owner: Owner, fileID: StaticString, line: Int, content: @escaping (Owner) -> ListContent
  ) {
    self.init("", fileID: fileID, line: line) { [weak owner] in
      if let owner { content(owner) }
    }
  }
}
#endif
