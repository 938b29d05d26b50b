import ChairliftDiff

/// The rows of items that each have several, laid end to end. They cannot be dragged.
final class NestedRows: RowGroup {
  /// A row's identity. Two items may each have a child of the same id.
  private struct Key: Hashable {
    let item: AnyHashable?
    let builderPath: BuilderPath
    let child: AnyHashable?
  }

  private struct Row {
    let key: Key
    let id: AnyHashable?
    /// Nil in a skeleton.
    var source: RowSource?
    /// For the first row of an item, the item's offset.
    var itemOffset: Int?
  }

  let family: (any RowFamily.Type)? = nil
  let isLazy: Bool = true
  let isIntact: Bool = true
  let hasHeights: Bool
  private let items: any RowGroup
  private let rows: [Row]

  private init(skeleton rows: [Row]) {
    (items, self.rows, hasHeights) = (StaticRow(component: Element.empty), rows, false)
  }

  /// `parts` gives the rows of the item at an offset.
  init(_ items: any RowGroup, parts: (Int) -> [(builderPath: BuilderPath, group: any RowGroup)]) {
    var rows: [Row] = []
    var hasHeights = items.hasHeights
    for index in 0..<items.count {
      let (itemID, start) = (items.id(at: index), rows.count)
      for (path, group) in parts(index) {
        hasHeights = hasHeights || group.hasHeights
        for offset in 0..<group.count {
          let standsForItem = rows.count == start && !group.isLazy
          // The item's own row stays the same row, whichever branch of the builder makes it.
          let key = Key(
            item: itemID, builderPath: standsForItem ? [] : [0] + path,
            child: group.identity(at: offset))
          rows.append(
            Row(
              key: key, id: standsForItem ? itemID : group.id(at: offset), source: (group, offset),
              itemOffset: standsForItem ? index : nil))
        }
      }
    }
    (self.items, self.rows, self.hasHeights) = (items, rows, hasHeights)
  }

  var count: Int { rows.count }

  func skeleton(keepsItems: Bool) -> any RowGroup {
    NestedRows(skeleton: rows.map { Row(key: $0.key, id: $0.id) })
  }

  func sharesItems(with other: any RowGroup) -> Bool { false }

  func item(at offset: Int) -> Any? {
    let row = rows[offset]
    return row.itemOffset.flatMap(items.item) ?? row.source.flatMap { $0.group.item(at: $0.offset) }
  }

  func build(at offset: Int) -> BuiltRow {
    let row = rows[offset]
    let own = row.source.map { $0.group.build(at: $0.offset) }
    return BuiltRow(
      element: own?.element ?? .empty, height: row.itemOffset.flatMap(items.height) ?? own?.height,
      id: row.id.map(ErasedID.init))
  }

  func id(at offset: Int) -> AnyHashable? { rows[offset].id }
  func identity(at offset: Int) -> AnyHashable? { rows[offset].key }
  func offset(of id: AnyHashable) -> Int? { rows.firstIndex { $0.id == id } }

  func height(at offset: Int) -> Double? {
    let row = rows[offset]
    return row.itemOffset.flatMap(items.height)
      ?? row.source.flatMap { $0.group.height(at: $0.offset) }
  }

  func changes(from old: any RowGroup) -> Changeset? {
    (old as? NestedRows).map { Changeset(from: $0.rows.map(\.key), to: rows.map(\.key)) { $0 } }
  }
}
