#if os(iOS) || os(Linux)
import ChairliftDiagnostics
import ChairliftLists

/// The base class of ``CollectionListController`` and ``TableListController``. On its own it shows
/// nothing.
///
/// Give one of those two a screen, or subclass it and override ``content``.
open class ListController: RenderingController {
  var screen: Screen?
  private var site = CallSite(#fileID, #line)
  private var lifetime: ScreenLifetime?

  /// Creates a controller that shows a screen and takes its title.
  ///
  /// - Parameters:
  ///   - screen: The screen to show, or nil in a subclass that overrides ``content``.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init(_ screen: Screen? = nil, fileID: StaticString = #fileID, line: Int = #line) {
    self.screen = screen
    lifetime = self.screen?.takeLifetime()
    site = screen?.site ?? CallSite(fileID, line)
    super.init(nibName: nil, bundle: nil)
    title = screen?.title
  }

  /// Creates a controller from a storyboard.
  public required init?(coder: NSCoder) {
    screen = nil
    super.init(coder: coder)
  }

  /// The sections to show. They are built again whenever anything that they read changes.
  @ListBuilder open var content: ListContent {
    if let screen { screen.content() }
  }

  fileprivate var ownScreen: Screen {
    var own = Screen(owner: self, fileID: #fileID, line: #line) { $0.content }
    own.site = site
    return own
  }

  fileprivate func fill(with list: UIScrollView) {
    list.frame = view.bounds
    list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    list.keyboardDismissMode = .interactive
    view.backgroundColor = .systemBackground
    view.addSubview(list)
  }
}

/// A view controller that shows sections in a collection view.
open class CollectionListController: ListController {
  /// The view that shows the sections.
  public let collectionView = UICollectionView(
    frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())

  /// The object that keeps the collection view up to date. It is made when the view loads.
  public private(set) lazy var list = CollectionList(
    collectionView, screen: ownScreen)

  /// Adds the collection view.
  override open func viewDidLoad() {
    fill(with: collectionView)
    collectionView.alwaysBounceVertical = true
    super.viewDidLoad()
    _ = list
  }
}

/// A view controller that shows sections in a table view.
open class TableListController: ListController {
  /// The style that the table is made with. By default it follows the screen's `appearance`. If you
  /// override `content` and give that an appearance, override this too.
  open var tableStyle: UITableView.Style {
    screen?.content().appearance == .insetGrouped ? .insetGrouped : .plain
  }

  /// The view that shows the sections.
  public private(set) lazy var tableView = UITableView(frame: .zero, style: tableStyle)

  /// The object that keeps the table view up to date. It is made when the view loads.
  public private(set) lazy var list = TableList(tableView, screen: ownScreen)

  /// Adds the table view.
  override open func viewDidLoad() {
    fill(with: tableView)
    super.viewDidLoad()
    _ = list
  }
}
#endif
