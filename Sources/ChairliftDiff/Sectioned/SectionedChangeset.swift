/// The changes that turn one sectioned list into another, and the batches that apply them safely.
///
/// An id is local to its section. One that leaves a section and enters another is a move, unless
/// the first section is removed or the second is new: list views reject such moves, so the row
/// leaves or arrives with its section.
///
/// Headers are not compared. Configure the visible ones after the last stage.
public struct SectionedChangeset<Section> {
  /// The sections that left, arrived or moved.
  public let sections: Changeset
  /// The changes within and between the sections that are in both lists.
  public let rows: RowChanges

  let old: [Section]
  let new: [Section]
  /// For each new section, its old offset.
  let origins: [Int?]

  /// Whether nothing changed.
  public var isEmpty: Bool { sections.isEmpty && rows == RowChanges() }

  @usableFromInline
  package init(
    old: [Section], new: [Section], sections: Changeset, origins: [Int?], rows: RowChanges
  ) {
    self.old = old
    self.new = new
    self.sections = sections
    self.origins = origins
    self.rows = rows
  }

  /// Compares two lists of identifiable sections that hold identifiable items.
  ///
  /// - Parameters:
  ///   - old: The sections before the change.
  ///   - new: The sections after the change.
  ///   - items: Returns a section's items.
  @inlinable
  public init<Item: Identifiable & Equatable>(
    from old: [Section], to new: [Section], items: (Section) -> [Item]
  ) where Section: Identifiable {
    self.init(from: old, to: new, id: { $0.id }, items: items, itemID: { $0.id })
  }

  /// Compares two lists of sections of any type.
  ///
  /// - Parameters:
  ///   - old: The sections before the change.
  ///   - new: The sections after the change.
  ///   - id: Returns a section's id.
  ///   - items: Returns a section's items.
  ///   - itemID: Returns an item's id.
  /// - Complexity: O(*n*), plus O(*m* log *n*) for *m* rows that are out of order.
  @inlinable
  @inline(__always)
  public init<ID: Hashable, Item: Equatable, ItemID: Hashable>(
    from old: [Section], to new: [Section], id: (Section) -> ID, items: (Section) -> [Item],
    itemID: (Item) -> ItemID
  ) {
    let sections = Changeset(fromArray: old.map(id), to: new.map(id)) { $0 }
    let origins = sections.origins(newCount: new.count)
    let oldItems = old.map(items)
    let newItems = new.map(items)
    var rows = RowChanges()
    for case (let to, let from?) in origins.enumerated() {
      rows.add(
        Changeset(fromArray: oldItems[from], to: newItems[to], id: itemID),
        from: RowPath(section: from, item: 0), to: RowPath(section: to, item: 0))
    }
    let (left, arrived) = (rows.removed, rows.inserted)
    rows.joinMoves(
      removedID: { itemID(oldItems[left[$0].section][left[$0].item]) },
      insertedID: { itemID(newItems[arrived[$0].section][arrived[$0].item]) },
      isUpdated: { oldItems[$0.from.section][$0.from.item] != newItems[$0.to.section][$0.to.item] })
    self.init(old: old, new: new, sections: sections, origins: origins, rows: rows)
  }
}

extension SectionedChangeset: Sendable where Section: Sendable {}
