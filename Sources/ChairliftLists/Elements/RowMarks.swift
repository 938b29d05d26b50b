/// Something at the trailing edge of a row, which each host draws in its own way.
public struct RowAccessory: Hashable, Sendable {
  enum Kind: Hashable {
    case disclosure, checkmark
    case detail(String)
  }

  let kind: Kind

  /// An arrow, which says that the row leads to another screen.
  public static let disclosure = RowAccessory(kind: .disclosure)
  /// A checkmark.
  public static let checkmark = RowAccessory(kind: .checkmark)
  /// One quiet line of text, such as a setting's value.
  public static func detail(_ text: String) -> RowAccessory { RowAccessory(kind: .detail(text)) }
}

/// What a host draws around a row's elements: its selection, edit controls and accessories.
public struct RowMarks: Equatable, Sendable {
  /// How many rows of a section can be selected.
  @frozen
  public enum Selection: Sendable {
    /// One row can be selected. Selecting another deselects it.
    case single
    /// Any number of rows can be selected. Selecting a row again deselects it.
    case multiple
  }

  /// How the row's section selects rows, or nil if this row cannot be part of a selection.
  public internal(set) var selection: Selection?
  /// Whether the row is selected.
  public internal(set) var isSelected: Bool = false
  /// Whether the row has a delete control at its leading edge. Report a use of it with
  /// ``ListDriver/delete(_:)``.
  public internal(set) var hasDeleteControl: Bool = false
  /// Whether the row has a handle to drag it by.
  public internal(set) var hasReorderHandle: Bool = false
  /// The text at the row's trailing edge, before any checkmark or arrow.
  public internal(set) var detail: String?
  /// Whether the row has a checkmark.
  public internal(set) var hasCheckmark: Bool = false
  /// Whether the row has a disclosure arrow.
  public internal(set) var hasDisclosure: Bool = false

  /// Creates the marks of a row that has none.
  public init() {}
}
