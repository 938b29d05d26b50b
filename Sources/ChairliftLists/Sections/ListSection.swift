/// A section of a list: its rows, with an optional header and footer, and their layout.
///
/// Ids, of rows or of sections, may repeat: every row is shown. A row's id is local to its
/// section, and one that leaves a section and enters another with the same item and id types is a
/// move.
@MainActor
public struct ListSection {
  private struct Core {
    let id: ErasedID
    var rows: RowIndex
    var look: Boxed<Look>
  }

  /// What the commonest modifiers have said.
  struct Look {
    var style = SectionStyle()
    var header: (() -> Element)?
    var footer: (() -> Element)?
    @Boxed fileprivate var details = Details()
  }

  /// What the rarer modifiers have said.
  struct Details {
    var emptyContent: (() -> Element)?
    var edgeHandlers: [EdgeHandler] = []
    var moveHandler: MoveHandler?
    var selection: SectionSelection?
    /// What one host lays the section out with. Only that host knows its type.
    var hostLayout: Any?
    /// Whether it stands for the list's own header, footer or empty state.
    var isFixture: Bool = false
  }

  private static let plainLook = Boxed(wrappedValue: Look())

  // Each update builds every section, and a list may have thousands. So a section is cheap to copy,
  // and a modifier allocates only the part that it changes.
  @Boxed private var core: Core

  init(id: ErasedID, rows: RowIndex) {
    _core = Boxed(wrappedValue: Core(id: id, rows: rows, look: Self.plainLook))
  }

  /// Creates a section of static rows, conditional rows and lazy ``Rows``, in any mix.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - rows: Lists the rows. Each component is one static row.
  public init(id: some Hashable, @RowsBuilder rows: () -> SectionRows) {
    self.init(id: ErasedID(id), rows: RowIndex(rows().parts))
  }

  @usableFromInline
  init<Item, ID>(id: some Hashable, only group: ItemRows<Item, ID>, fingerprint: Fingerprint?) {
    self.init(id: ErasedID(id), rows: RowIndex(only: group, fingerprint: fingerprint))
  }

  @inlinable
  init<Item, ID>(id: some Hashable, _ rows: Rows<Item, ID>) {
    self.init(id: id, only: rows.itemRows, fingerprint: rows.itemRows.items.storage.fingerprint)
  }

  /// Creates a section with a lazy row for each identifiable item.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init<Item: Identifiable>(
    id: some Hashable, items: some RandomAccessCollection<Item>,
    @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(id: id, Rows(items, row: row))
  }

  /// Creates a section with a lazy row for each item, identified by `itemID`.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init<Item, ID: Hashable>(
    id: some Hashable, items: some RandomAccessCollection<Item>,
    itemID: @escaping (Item) -> ID, @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(id: id, Rows(items, itemID: itemID, row: row))
  }

  /// Creates a section with a lazy row for each identifiable item and its offset.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - row: Builds a row from an item and its offset in `items`. It runs only for rows on or near
  ///     the screen.
  @inlinable
  public init<Item: Identifiable>(
    id: some Hashable, items: some RandomAccessCollection<Item>,
    @ElementBuilder row: @escaping (Item, _ offset: Int) -> Element
  ) {
    self.init(id: id, Rows(items, row: row))
  }

  /// Creates a section with a lazy row for each item and its offset, identified by `itemID`.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds a row from an item and its offset in `items`. It runs only for rows on or near
  ///     the screen.
  @inlinable
  public init<Item, ID: Hashable>(
    id: some Hashable, items: some RandomAccessCollection<Item>,
    itemID: @escaping (Item) -> ID,
    @ElementBuilder row: @escaping (Item, _ offset: Int) -> Element
  ) {
    self.init(id: id, Rows(items, itemID: itemID, row: row))
  }

  /// Creates a section in which each identifiable item has several rows, such as an ``Expandable``.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - rows: Lists an item's rows.
  /// - Complexity: `rows` runs for every item whenever the sections are built. Components, and the
  ///   lazy rows inside, are built only on screen.
  @_disfavoredOverload
  public init<Item: Identifiable>(
    id: some Hashable, items: some RandomAccessCollection<Item>,
    @RowsBuilder rows: @escaping (Item) -> SectionRows
  ) {
    self.init(id: id) { Rows(items, rows: rows) }
  }

  /// Creates a section in which each item has several rows, and is identified by `itemID`.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - rows: Lists an item's rows. It runs for every item whenever the sections are built.
  @_disfavoredOverload
  public init<Item, ID: Hashable>(
    id: some Hashable, items: some RandomAccessCollection<Item>, itemID: @escaping (Item) -> ID,
    @RowsBuilder rows: @escaping (Item) -> SectionRows
  ) {
    self.init(id: id) { Rows(items, itemID: itemID, rows: rows) }
  }

  /// Creates a section that follows a data source of identifiable items.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - source: The data source whose items to show.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init<Item: Identifiable>(
    id: some Hashable, source: some ListDataSource<Item>,
    @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(id: id, Rows(source: source, row: row))
  }

  /// Creates a section that follows a data source, whose items are identified by `itemID`.
  ///
  /// - Parameters:
  ///   - id: Identifies the section from one update to the next.
  ///   - source: The data source whose items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init<Item, ID: Hashable>(
    id: some Hashable, source: some ListDataSource<Item>,
    itemID: @escaping (Item) -> ID, @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(id: id, Rows(source: source, itemID: itemID, row: row))
  }

  /// The section's identity.
  public var id: AnyHashable { erasedID.hashable }
  /// What a host needs to lay the section out.
  public var style: SectionStyle { look.style }
  /// The number of rows.
  public var count: Int { rows.count }

  var erasedID: ErasedID { core.id }
  var selection: SectionSelection? { details.selection }
  // These match a pattern, since comparing with nil would copy the value.
  var hasSelection: Bool { if case .some = details.selection { true } else { false } }
  var hasHostLayout: Bool { if case .some = details.hostLayout { true } else { false } }

  var rows: RowIndex {
    _read { yield core.rows }
    set { core.rows = newValue }
  }

  var look: Look {
    _read { yield core.look.wrappedValue }
    _modify { yield &core.look.wrappedValue }
  }

  var details: Details {
    _read { yield look.details }
    _modify { yield &look.details }
  }

  func hasSameID(as other: ListSection) -> Bool { core.id == other.core.id }

  /// Whether a host must lay it out again, though the same rows are in it.
  func changesLayout(from old: ListSection) -> Bool {
    if rows.hasHeights { return true }
    if core.look.isShared(with: old.core.look) { return hasHostLayout }
    return hasHostLayout || old.hasHostLayout || look.style != old.look.style
  }

  package var hostLayout: Any? {
    get { details.hostLayout }
    set { details.hostLayout = newValue }
  }
}
