/// The position of a row in a sectioned list.
public struct RowPath: Hashable, Comparable, Sendable, CustomStringConvertible {
  /// The offset of the section.
  public var section: Int
  /// The offset of the row within its section.
  public var item: Int

  /// Creates a path from two offsets.
  @inlinable
  public init(section: Int, item: Int) {
    self.section = section
    self.item = item
  }

  /// The path as `section.item`.
  public var description: String { "\(section).\(item)" }

  /// Orders paths as a list shows them.
  @inlinable
  public static func < (left: RowPath, right: RowPath) -> Bool {
    (left.section, left.item) < (right.section, right.item)
  }
}
