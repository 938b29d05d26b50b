/// An object that owns the items of a section, for apps that do not use a store.
///
/// Show one with `ListSection(id:source:row:)`. It knows nothing of the section's position, and it
/// can change before any list shows it.
@MainActor
public protocol ListDataSource<Item>: AnyObject {
  /// The type of the rows' items.
  associatedtype Item

  /// Holds the items, and tells every list that shows them how they change.
  var conductor: Conductor<Item> { get }
}

extension ListDataSource {
  /// The current items. Reading them is tracked by Observation.
  public var items: [Item] { conductor.items }
}
