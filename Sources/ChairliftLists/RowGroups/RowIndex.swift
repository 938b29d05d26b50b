import ChairliftDiff

/// A section's groups, laid end to end.
@MainActor
struct RowIndex {
  struct Part {
    let place: [Int]
    let group: any RowGroup
    let start: Int

    @MainActor var rows: Range<Int> { start..<start + group.count }
  }

  private(set) var parts: [Part] = []
  private(set) var count: Int = 0

  init(_ rows: SectionRows) {
    for part in rows.parts { append(part.group, place: part.place) }
  }

  subscript(item: Int) -> RowSource {
    let part = parts[partIndex(of: item)]
    return (part.group, item - part.start)
  }

  func partIndex(of item: Int) -> Int {
    parts.prefixLength { parts[$0].start <= item } - 1
  }

  func item(withID id: AnyHashable) -> Int? {
    for part in parts {
      if let offset = part.group.offset(of: id) { return part.start + offset }
    }
    return nil
  }

  func appendingPlaceholder(_ component: some Component) -> RowIndex {
    var index = self
    index.append(StaticRow(component: component), place: [.max])
    return index
  }

  func removingPlaceholder() -> RowIndex {
    RowIndex(SectionRows(parts: parts.dropLast().map { ($0.place, $0.group) }))
  }

  func replacingPart(_ index: Int, with group: any RowGroup) -> RowIndex {
    var rows = SectionRows(parts: parts.map { ($0.place, $0.group) })
    rows.parts[index].group = group
    return RowIndex(rows)
  }

  private mutating func append(_ group: any RowGroup, place: [Int]) {
    parts.append(Part(place: place, group: group, start: count))
    count += group.count
  }
}
