import ChairliftDiff

/// The statements and branches of a builder that lead to a group of rows. It is the group's identity.
typealias BuilderPath = [Int]

/// A section's groups, laid end to end.
@MainActor
struct RowIndex {
  struct Part {
    let builderPath: BuilderPath
    let group: any RowGroup
    let start: Int

    @MainActor var rows: Range<Int> { start..<start + group.count }
  }

  private static let placeholderPath: BuilderPath = [.max]

  private(set) var parts = SmallArray<Part>()
  private(set) var count: Int = 0
  private(set) var hasHeights: Bool = false
  /// That of the only group, if there is no more to the section. Most sections are then compared by it.
  private(set) var fingerprint: Fingerprint?

  init(_ groups: [(builderPath: BuilderPath, group: any RowGroup)]) {
    for (path, group) in groups { append(group, at: path) }
  }

  /// The caller passes the fingerprint of the items, which is quicker found where their type is known.
  init<Item, ID>(only group: ItemRows<Item, ID>, fingerprint: Fingerprint?) {
    parts.append(Part(builderPath: [], group: group, start: 0))
    (count, hasHeights) = (group.count, group.hasHeights)
    self.fingerprint = group.followsSource ? nil : fingerprint
  }

  var isIntact: Bool { fingerprint != nil || parts.allSatisfy { $0.group.isIntact } }

  var hasLazyGroup: Bool { parts.contains { $0.group.isLazy } }

  subscript(item: Int) -> RowSource {
    @inline(__always) get {
      let part = parts[partIndex(of: item)]
      return (part.group, item - part.start)
    }
  }

  @inline(__always)
  func partIndex(of item: Int) -> Int {
    parts.count == 1 ? 0 : parts.prefixLength { parts[$0].start <= item } - 1
  }

  func item(withID id: AnyHashable) -> Int? {
    for part in parts {
      if let offset = part.group.offset(of: id) { return part.start + offset }
    }
    return nil
  }

  func appendingPlaceholder(_ component: some Component) -> RowIndex {
    var index = self
    index.append(StaticRow(component: component), at: Self.placeholderPath)
    return index
  }

  func removingPlaceholder() -> RowIndex {
    RowIndex(parts.dropLast().map { ($0.builderPath, $0.group) })
  }

  func replacingPart(_ index: Int, with group: any RowGroup) -> RowIndex {
    RowIndex(parts.enumerated().map { ($1.builderPath, $0 == index ? group : $1.group) })
  }

  private mutating func append(_ group: any RowGroup, at path: BuilderPath) {
    parts.append(Part(builderPath: path, group: group, start: count))
    count += group.count
    hasHeights = hasHeights || group.hasHeights
    fingerprint = parts.count == 1 && path.isEmpty ? group.fingerprint : nil
  }
}
