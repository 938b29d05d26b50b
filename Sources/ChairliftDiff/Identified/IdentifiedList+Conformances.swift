extension IdentifiedList: ExpressibleByArrayLiteral {
  /// Creates a list from an array literal. If several elements have the same id, the first is kept.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public init(arrayLiteral elements: Element...) {
    self.init(elements)
  }
}

extension IdentifiedList: Equatable where Element: Equatable {
  /// Whether two lists have equal elements in the same order.
  ///
  /// - Complexity: O(*m* log *n*) for versions of one list that are *m* edits apart. Otherwise O(*n*).
  @inlinable
  public static func == (left: IdentifiedList, right: IdentifiedList) -> Bool {
    guard left.count == right.count else { return false }
    for stretch in right.root.unsharedStretches(from: left.root) {
      guard stretch.old.offsets == stretch.new.offsets else {
        // What follows is shared, but no longer lines up.
        let start = stretch.old.offsets.lowerBound
        return left[start...].elementsEqual(right[start...])
      }
      let (old, new) = (stretch.old.nodes.lazy, stretch.new.nodes.lazy)
      guard old.flatMap({ $0.items }).elementsEqual(new.flatMap { $0.items }) else { return false }
    }
    return true
  }
}

extension IdentifiedList: Hashable where Element: Hashable {
  /// Hashes every element.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { hasher.combine(element) }
  }
}

extension IdentifiedList: Encodable where Element: Encodable {
  /// Encodes the elements as an array.
  ///
  /// - Complexity: O(*n*).
  public func encode(to encoder: any Encoder) throws {
    try Array(self).encode(to: encoder)
  }
}

extension IdentifiedList: Decodable where Element: Decodable {
  /// Decodes an array. Of the elements with the same id, the first is kept.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public init(from decoder: any Decoder) throws {
    self.init(try [Element](from: decoder))
  }
}

extension IdentifiedList: CustomStringConvertible, CustomReflectable {
  /// A description of the elements, in the format of an array.
  public var description: String { Array(self).description }

  /// A mirror that shows only the elements, as an array's does.
  public var customMirror: Mirror {
    Mirror(self, unlabeledChildren: self, displayStyle: .collection)
  }
}
