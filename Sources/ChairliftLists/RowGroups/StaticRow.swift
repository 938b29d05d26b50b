import ChairliftDiff

/// A row whose identity is its position in the builder.
final class StaticRow: RowGroup {
  private let component: any Component

  init(component: any Component) {
    self.component = component
  }

  var count: Int { 1 }
  var family: (any RowFamily.Type)? { nil }
  var isLazy: Bool { false }
  var hasHeights: Bool { false }
  var isIntact: Bool { true }

  func skeleton(keepsItems: Bool) -> any RowGroup {
    StaticRow(component: id(at: 0).map(Element.empty.scrollID) ?? .empty)
  }

  func sharesItems(with other: any RowGroup) -> Bool { false }

  func item(at offset: Int) -> Any? { nil }

  func build(at offset: Int) -> BuiltRow {
    BuiltRow(element: component.body, id: id(at: 0).map(ErasedID.init))
  }

  func id(at offset: Int) -> AnyHashable? {
    for case .scrollID(let id) in (component as? Element)?.traits ?? [] { return id }
    return nil
  }

  func offset(of id: AnyHashable) -> Int? { self.id(at: 0) == id ? 0 : nil }

  func height(at offset: Int) -> Double? { nil }

  func changes(from old: any RowGroup) -> Changeset? { old is StaticRow ? Changeset() : nil }
}
