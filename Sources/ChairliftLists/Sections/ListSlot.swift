import ChairliftDiff

/// The position of a row, a header, a footer or a bar.
public struct ListSlot: Hashable, Comparable, Sendable, CustomStringConvertible {
  package enum Kind: Hashable {
    case header(section: Int)
    case row(RowPath)
    case footer(section: Int)
    case topBar, bottomBar
  }

  package let kind: Kind

  /// The slot of a section's header.
  public static func header(section: Int) -> ListSlot { ListSlot(kind: .header(section: section)) }
  /// The slot of the row at a path.
  public static func row(_ path: RowPath) -> ListSlot { ListSlot(kind: .row(path)) }
  /// The slot of a section's footer.
  public static func footer(section: Int) -> ListSlot { ListSlot(kind: .footer(section: section)) }
  /// The bar above the list. It is in no section, and never in a viewport.
  public static var topBar: ListSlot { ListSlot(kind: .topBar) }
  /// The bar below the list. It is in no section, and never in a viewport.
  public static var bottomBar: ListSlot { ListSlot(kind: .bottomBar) }

  /// The offset of the slot's section. It is -1 for the top bar, and `Int.max` for the bottom bar.
  public var section: Int {
    switch kind {
    case .header(let section), .footer(let section): section
    case .row(let path): path.section
    case .topBar: -1
    case .bottomBar: .max
    }
  }

  /// The path, if this is a row.
  public var path: RowPath? {
    if case .row(let path) = kind { path } else { nil }
  }

  /// The slot much as it is written in code.
  public var description: String { "\(kind)" }

  /// Orders slots as a list shows them.
  public static func < (left: ListSlot, right: ListSlot) -> Bool {
    (left.section, left.rank) < (right.section, right.rank)
  }

  package var isBar: Bool { kind == .topBar || kind == .bottomBar }

  private var rank: Int {
    switch kind {
    case .header, .topBar, .bottomBar: -1
    case .row(let path): path.item
    case .footer: .max
    }
  }
}
