import ChairliftDiff

/// A run of rows in a section: one static row, or a collection of items. Nothing in it is built.
@MainActor
protocol RowGroup: AnyObject {
  var count: Int { get }
  /// The item and id types, for lazy rows. Rows can move only between groups of one family.
  var family: (any RowFamily.Type)? { get }
  /// Whether the rows stand for the app's items.
  var isLazy: Bool { get }
  var hasHeights: Bool { get }
  /// False if the collection was not a value, and its count has changed since it was handed over.
  var isIntact: Bool { get }
  var fingerprint: Fingerprint? { get }

  /// The same rows, showing nothing. With its items a group keeps the closure for their ids, and
  /// without them it keeps the ids alone.
  func skeleton(keepsItems: Bool) -> any RowGroup
  /// Whether another group has the very same collection, in the same memory.
  func sharesItems(with other: any RowGroup) -> Bool
  func item(at offset: Int) -> Any?
  /// Runs the app's closures for a row.
  func build(at offset: Int) -> BuiltRow
  func id(at offset: Int) -> AnyHashable?
  /// What tells a row from the others of its group, from one build to the next.
  func identity(at offset: Int) -> AnyHashable?
  func offset(of id: AnyHashable) -> Int?
  /// The rows that have one of `ids`, in order.
  func offsets(of ids: Set<AnyHashable>) -> [Int]
  /// Those of `offsets` whose rows have one of `ids`.
  func offsets(among offsets: [Int], withIDs ids: Set<AnyHashable>) -> [Int]
  func height(at offset: Int) -> Double?
  /// What turns `old` into this group, or nil if the two have nothing in common.
  func changes(from old: any RowGroup) -> Changeset?
}

extension RowGroup {
  var fingerprint: Fingerprint? { nil }

  func identity(at offset: Int) -> AnyHashable? { isLazy ? id(at: offset) : nil }

  func offsets(of ids: Set<AnyHashable>) -> [Int] { offsets(among: Array(0..<count), withIDs: ids) }

  func offsets(among offsets: [Int], withIDs ids: Set<AnyHashable>) -> [Int] {
    offsets.filter { id(at: $0).map(ids.contains) ?? false }
  }
}

/// What the app's closures have made of a row.
struct BuiltRow {
  var element: Element
  var height: Double?
  var id: ErasedID?
}

/// A group and an offset in it.
typealias RowSource = (group: any RowGroup, offset: Int)

/// What can be done with the rows of several groups whose types are the same.
@MainActor
protocol RowFamily {
  static var idType: Any.Type { get }

  static func joinMoves(
    in changes: inout RowChanges, old: (RowPath) -> RowSource, new: (RowPath) -> RowSource)
  static func removing(_ row: RowSource) -> any RowGroup
  static func inserting(_ row: RowSource, at gap: RowSource) -> any RowGroup
}
