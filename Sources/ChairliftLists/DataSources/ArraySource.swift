import ChairliftDiff

/// A data source that you edit like an array.
///
/// Its methods tell the list exactly what changed. When you change ``items`` directly, the list
/// finds out by diffing. The first few such edits after each update copy the array, and the others
/// are made in place, so a loop over all the items takes linear time.
@MainActor
public final class ArraySource<Item>: ListDataSource {
  /// The object that holds the items and tells lists how they change.
  public let conductor: Conductor<Item>

  /// Creates a source with its first items.
  public init(_ items: [Item] = []) {
    conductor = Conductor(items)
  }

  /// The items. Reading them is tracked by Observation.
  public var items: [Item] {
    get { conductor.items }
    set { conductor.edit(nil) { $0 = newValue } }
    _modify { yield &conductor.editedItems }
  }

  /// Adds an item at the end.
  public func append(_ item: Item) {
    insert(contentsOf: [item], at: items.count)
  }

  /// Inserts items before the one at `offset`, which must be within `0...items.count`.
  public func insert(contentsOf new: [Item], at offset: Int) {
    conductor.edit(Changeset(inserted: Array(offset..<offset + new.count))) {
      $0.insert(contentsOf: new, at: offset)
    }
  }

  /// Removes the item at `offset`, which must exist.
  public func remove(at offset: Int) {
    conductor.edit(Changeset(removed: [offset])) { $0.remove(at: offset) }
  }

  /// Moves an item so that it ends up at `destination`. Both offsets must exist.
  public func move(from origin: Int, to destination: Int) {
    conductor.edit(Changeset(moved: [Move(from: origin, to: destination)])) {
      $0.insert($0.remove(at: origin), at: destination)
    }
  }
}
