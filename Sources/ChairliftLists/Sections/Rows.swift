/// Lazy rows for a collection, to mix with others in one section.
///
/// Only the rows on screen are built. The diff reads only ids, so items need not be `Equatable`.
/// The collection is kept, not copied, so it should be a value: wrap a live view in `Array(…)`.
@MainActor
public struct Rows<Item, ID: Hashable> {
  @usableFromInline var itemRows: ItemRows<Item, ID>
  /// Set if an item has several rows. `itemRows` then only holds the items.
  private var nested: ((Item) -> SectionRows)?

  @inlinable
  init(_ items: ItemCollection<Item, ID>, maker: RowMaker<Item>) {
    itemRows = ItemRows(items, row: maker)
  }

  /// Creates rows that know their offset in `items`, and are identified by `itemID`.
  ///
  /// - Parameters:
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds a row from an item and its offset in `items`. It runs only for rows on or near
  ///     the screen.
  @inlinable
  public init(
    _ items: some RandomAccessCollection<Item>, itemID: @escaping (Item) -> ID,
    @ElementBuilder row: @escaping (Item, _ offset: Int) -> Element
  ) {
    self.init(ItemCollection(items, itemID: itemID), maker: .counted(row))
  }

  /// Creates a row for each item, identified by `itemID`.
  ///
  /// - Parameters:
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init(
    _ items: some RandomAccessCollection<Item>, itemID: @escaping (Item) -> ID,
    @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(ItemCollection(items, itemID: itemID), maker: .plain(row))
  }

  /// Creates rows that follow a data source, and are identified by `itemID`.
  ///
  /// - Parameters:
  ///   - source: The data source whose items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init(
    source: some ListDataSource<Item>, itemID: @escaping (Item) -> ID,
    @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(source.conductor.items, itemID: itemID, row: row)
    follow(source.conductor)
  }

  /// Creates several rows for each item, such as an ``Expandable``. An item's first row has its id.
  ///
  /// - Parameters:
  ///   - items: The items to show.
  ///   - itemID: Returns the id by which an item is followed from one update to the next.
  ///   - rows: Lists an item's rows.
  /// - Complexity: `rows` runs for every item whenever the sections are built. Components, and the
  ///   lazy rows inside, are built only on screen.
  @_disfavoredOverload
  public init(
    _ items: some RandomAccessCollection<Item>, itemID: @escaping (Item) -> ID,
    @RowsBuilder rows: @escaping (Item) -> SectionRows
  ) {
    self.init(items, itemID: itemID, row: { _ in .empty })
    nested = rows
  }

  var rowGroup: any RowGroup {
    guard let nested else { return itemRows }
    return NestedRows(itemRows) { itemRows.items.withItem(at: $0, nested)?.parts ?? [] }
  }

  /// Gives each row a height, so that it need not be built to be measured.
  ///
  /// Heights cannot be compared, so the host lays out again whenever the sections are rebuilt.
  ///
  /// - Parameter height: Returns the height in points of an item's row. If an item has several
  ///   rows, it applies to the first.
  public func rowHeight(_ height: @escaping (Item) -> Double) -> Rows {
    var rows = self
    rows.itemRows = itemRows.with(itemHeight: height)
    return rows
  }

  @usableFromInline
  mutating func follow(_ conductor: Conductor<Item>) {
    itemRows = itemRows.with(bookmark: conductor.bookmark())
  }
}

extension Rows where Item: Identifiable, ID == Item.ID {
  /// Creates rows for identifiable items.
  ///
  /// - Parameters:
  ///   - items: The items to show.
  ///   - row: Builds an item's row. It runs only for rows on or near the screen.
  @inlinable
  public init(
    _ items: some RandomAccessCollection<Item>, @ElementBuilder row: @escaping (Item) -> Element
  ) {
    self.init(ItemCollection(items), maker: .plain(row))
  }

  /// Creates rows for identifiable items. `row` gets each item and its offset in `items`.
  @inlinable
  public init(
    _ items: some RandomAccessCollection<Item>,
    @ElementBuilder row: @escaping (Item, _ offset: Int) -> Element
  ) {
    self.init(ItemCollection(items), maker: .counted(row))
  }

  /// Creates several rows for each identifiable item, such as an ``Expandable``.
  ///
  /// - Parameters:
  ///   - items: The items to show.
  ///   - rows: Lists an item's rows. It runs for every item whenever the sections are built.
  @_disfavoredOverload
  public init(
    _ items: some RandomAccessCollection<Item>, @RowsBuilder rows: @escaping (Item) -> SectionRows
  ) {
    self.init(items, itemID: { $0.id }, rows: rows)
  }

  /// Creates rows that follow a data source of identifiable items.
  @inlinable
  public init(source: some ListDataSource<Item>, @ElementBuilder row: @escaping (Item) -> Element) {
    self.init(source.conductor.items, row: row)
    follow(source.conductor)
  }
}
