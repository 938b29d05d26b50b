import ChairliftDiff

/// The app's own collection and the closures that show its items.
@usableFromInline
final class ItemRows<Item, ID: Hashable>: RowGroup {
  @usableFromInline let items: ItemCollection<Item, ID>
  @usableFromInline let row: RowMaker<Item>
  /// Set only while the object is being made.
  @exclusivity(unchecked) private var itemHeight: ((Item) -> Double)?
  @exclusivity(unchecked) private var bookmark: ChangeLog.Bookmark?

  @inlinable
  init(_ items: ItemCollection<Item, ID>, row: RowMaker<Item>) {
    self.items = items
    self.row = row
  }

  /// A copy, with anything that is given in place of its own.
  func with(itemHeight: ((Item) -> Double)? = nil, bookmark: ChangeLog.Bookmark? = nil) -> ItemRows
  {
    let rows = showing(items)
    (rows.itemHeight, rows.bookmark) = (itemHeight ?? self.itemHeight, bookmark ?? self.bookmark)
    return rows
  }

  var count: Int { items.count }
  var family: (any RowFamily.Type)? { Self.self }
  var isLazy: Bool { true }
  var hasHeights: Bool { itemHeight != nil }
  var isIntact: Bool { items.isIntact }
  /// A data source may announce changes that leave its array as it was.
  var followsSource: Bool { bookmark != nil }
  var fingerprint: Fingerprint? { followsSource ? nil : items.storage.fingerprint }

  func skeleton(keepsItems: Bool) -> any RowGroup {
    ItemRows(keepsItems ? items : items.idsAlone, row: .plain { _ in .empty })
      .with(bookmark: bookmark)
  }

  func sharesItems(with other: any RowGroup) -> Bool {
    (other as? ItemRows).map { items.isSame(as: $0.items) } ?? false
  }

  func item(at offset: Int) -> Any? {
    items.withItem(at: offset) { $0 as Any }
  }

  func build(at offset: Int) -> BuiltRow {
    guard items.hasItem(at: offset) else {
      return BuiltRow(element: .empty, id: id(at: offset).map(ErasedID.init))
    }
    let item = items.storage[offset]
    return BuiltRow(
      element: row.make(item, at: offset), height: itemHeight?(item).asLength,
      id: ErasedID(items.itemID(item)))
  }

  func id(at offset: Int) -> AnyHashable? {
    guard let id = items.id(at: offset) else { return nil }
    return AnyHashable(id)
  }

  func offset(of id: AnyHashable) -> Int? {
    Self.typed(id).flatMap(items.offset(of:))
  }

  func offsets(of ids: Set<AnyHashable>) -> [Int] {
    items.offsets(of: Set(ids.compactMap(Self.typed)))
  }

  func offsets(among offsets: [Int], withIDs ids: Set<AnyHashable>) -> [Int] {
    items.offsets(among: offsets, withIDs: Set(ids.compactMap(Self.typed)))
  }

  func height(at offset: Int) -> Double? {
    itemHeight.flatMap { items.withItem(at: offset, $0) }?.asLength
  }

  func changes(from old: any RowGroup) -> Changeset? {
    guard let old = old as? ItemRows else { return nil }
    return bookmark?.changes(since: old.bookmark) ?? items.changes(from: old.items)
  }

  /// Integers of any types compare by value, so that the literal 10 finds an `Int64`.
  private static func typed(_ id: AnyHashable) -> ID? {
    if let id = id.base as? ID { return id }
    guard let number = id.base as? any BinaryInteger, let type = ID.self as? any BinaryInteger.Type
    else { return nil }
    return type.init(exactly: number) as? ID
  }

  private func showing(_ items: ItemCollection<Item, ID>) -> ItemRows {
    let rows = ItemRows(items, row: row)
    rows.itemHeight = itemHeight
    return rows
  }
}

/// The casts hold, because a family is only ever handed its own groups.
extension ItemRows: RowFamily {
  static var idType: Any.Type { ID.self }

  static func joinMoves(
    in changes: inout RowChanges, old: (RowPath) -> RowSource, new: (RowPath) -> RowSource
  ) {
    let (removed, inserted) = (changes.removed, changes.inserted)
    guard !removed.isEmpty, !inserted.isEmpty else { return }
    func join<Key: Hashable>(_ left: [Key], _ arrived: [Key]) {
      changes.joinMoves(
        removedID: { left[$0] }, insertedID: { arrived[$0] }, isUpdated: { _ in false })
    }
    if let left = ids(at: removed, in: old), let arrived = ids(at: inserted, in: new) {
      return join(left, arrived)
    }
    // Optional ids are slower to hash, but the rows that still have one can then be joined.
    func id(_ row: RowSource) -> ID? { (row.group as! ItemRows).items.id(at: row.offset) }
    join(removed.map { id(old($0)) }, inserted.map { id(new($0)) })
  }

  /// Reads them a group at a time. It is nil if a live view has lost some of the items.
  private static func ids(at paths: [RowPath], in source: (RowPath) -> RowSource) -> [ID]? {
    var ids: [ID] = []
    ids.reserveCapacity(paths.count)
    var rest = paths[...]
    while let first = rest.first {
      let (group, offset) = source(first)
      guard group.isIntact else { return nil }
      let rows = first.item - offset..<first.item - offset + group.count
      let own = rest.prefix { @Sendable in $0.section == first.section && rows.contains($0.item) }
      ids += (group as! ItemRows).items.ids(at: own.map { @Sendable in $0.item - rows.lowerBound })
      rest = rest[own.endIndex...]
    }
    return ids.count == paths.count ? ids : nil
  }

  static func removing(_ row: RowSource) -> any RowGroup {
    let group = row.group as! ItemRows
    return group.showing(group.items.removing(at: row.offset))
  }

  static func inserting(_ row: RowSource, at gap: RowSource) -> any RowGroup {
    let (source, group) = (row.group as! ItemRows, gap.group as! ItemRows)
    let items = source.items.withItem(at: row.offset) { group.items.inserting($0, at: gap.offset) }
    return group.showing(items ?? group.items)
  }
}

/// The app's closure for a row. Wrapping one kind in the other would cost each section an allocation.
@usableFromInline
enum RowMaker<Item> {
  case plain((Item) -> Element)
  case counted((Item, _ offset: Int) -> Element)

  @inline(__always)
  func make(_ item: Item, at offset: Int) -> Element {
    switch self {
    case .plain(let make): make(item)
    case .counted(let make): make(item, offset)
    }
  }
}
