import ChairliftDiff

/// The position of a row, a header, a footer or a bar.
public enum ListSlot: Hashable, Comparable, Sendable {
  /// The header of a section.
  case header(section: Int)
  /// A row.
  case row(RowPath)
  /// The footer of a section.
  case footer(section: Int)
  /// The bar above the list. It is in no section, and never in a viewport.
  case topBar
  /// The bar below the list. It is in no section, and never in a viewport.
  case bottomBar

  /// The offset of the section. A bar's is outside them all.
  public var section: Int {
    switch self {
    case .header(let section), .footer(let section): section
    case .row(let path): path.section
    case .topBar: -1
    case .bottomBar: .max
    }
  }

  /// Whether this is one of the bars.
  public var isBar: Bool { self == .topBar || self == .bottomBar }

  /// The path, if this is a row.
  public var path: RowPath? {
    if case .row(let path) = self { path } else { nil }
  }

  /// Orders slots as a list shows them.
  public static func < (left: ListSlot, right: ListSlot) -> Bool {
    (left.section, left.rank) < (right.section, right.rank)
  }

  private var rank: Int {
    switch self {
    case .header, .topBar, .bottomBar: -1
    case .row(let path): path.item
    case .footer: .max
    }
  }
}

/// What a host has on screen.
public struct Viewport: Sendable {
  /// A slot, and how far its top edge is below the top of the screen, in the host's own units.
  public typealias Entry = (slot: ListSlot, offset: Double)

  /// The visible slots, in reading order.
  public var entries: [Entry]
  /// Whether the list is scrolled to its start.
  public var isAtTop: Bool
  /// Whether the list is scrolled to its end.
  public var isAtBottom: Bool
  /// False while the view has no window or no size. It is then reloaded, never batch-updated.
  public var isOnScreen: Bool
  /// The rows that the view expects to show soon. If nil, they are a screenful on either side.
  public var upcoming: [RowPath]?

  /// Describes a viewport.
  public init(entries: [Entry], isAtTop: Bool, isAtBottom: Bool, isOnScreen: Bool) {
    self.entries = entries
    self.isAtTop = isAtTop
    self.isAtBottom = isAtBottom
    self.isOnScreen = isOnScreen
  }

  /// The viewport of a host that cannot lay out yet, and will scroll to `target` when it can.
  public init(awaiting target: ViewportTarget) {
    self.init(
      entries: [], isAtTop: target == .top, isAtBottom: target == .bottom, isOnScreen: false)
    switch target {
    case .top, .bottom: break
    case .hold(let slot, let offset): entries = [(slot, offset)]
    case .reveal(let slot, _): entries = [(slot, 0)]
    }
  }
}

/// Where a host should scroll, as far as its content allows.
public enum ViewportTarget: Equatable, Sendable {
  /// The start of the list.
  case top
  /// The end of the list.
  case bottom
  /// A slot's top edge this far below the top of the screen. A carousel does not move sideways.
  case hold(ListSlot, offset: Double)
  /// A slot brought into view.
  case reveal(ListSlot, ScrollDestination.Placement)
}
