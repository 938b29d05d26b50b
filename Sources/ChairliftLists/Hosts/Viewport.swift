import ChairliftDiff

/// What a host has on screen.
public struct Viewport: Sendable {
  /// One slot that is on screen.
  public struct Entry: Sendable {
    /// The row, header or footer.
    public var slot: ListSlot
    /// How far its top edge is below the top of the screen, in the host's own units.
    public var offset: Double
    /// For an item of a carousel that scrolls sideways, how far it is from the leading edge.
    public var sidewaysOffset: Double?

    /// Describes a visible slot.
    ///
    /// - Parameters:
    ///   - slot: The row, header or footer.
    ///   - offset: How far its top edge is below the top of the screen, in the host's own units.
    public init(_ slot: ListSlot, offset: Double) {
      self.slot = slot
      self.offset = offset
    }
  }

  /// The visible slots, in reading order.
  public var entries: [Entry]
  /// Whether the list is scrolled to its start.
  public var isAtTop: Bool
  /// Whether the list is scrolled to its end.
  public var isAtBottom: Bool
  /// The rows that the view expects to show soon. If nil, they are a screenful on either side.
  public var upcoming: [RowPath]?
  /// Whether this host scrolls carousels sideways, and gives their items a sideways offset.
  public var scrollsCarousels: Bool = false
  /// Whether an animated scroll is under way. If an update lands meanwhile, the driver asks for
  /// that scroll again.
  public var isAnimatingScroll: Bool = false
  /// The height of the area in which rows can be seen.
  public var height: Double?
  /// A text list lays out even while nobody sees it.
  package var isOnScreen: Bool = true

  /// Creates a viewport from the visible slots, in reading order, and whether the list is at each
  /// end.
  public init(entries: [Entry], isAtTop: Bool, isAtBottom: Bool) {
    self.entries = entries
    self.isAtTop = isAtTop
    self.isAtBottom = isAtBottom
  }
}

/// Where a host should scroll, as far as its content allows.
///
/// These four can express any position, so no case will be added.
@frozen
public enum ViewportTarget: Equatable, Sendable {
  /// The start of the list.
  case top
  /// The end of the list.
  case bottom
  /// Puts a slot's top edge `offset` below the top of the screen. A carousel does not move
  /// sideways.
  case hold(ListSlot, offset: Double)
  /// Brings a slot into view, at a placement.
  case reveal(ListSlot, ScrollDestination.Placement)

  /// Returns the offset at which to hold a slot: `offset`, or 0 if the slot has shrunk so much that
  /// it would be out of sight there.
  ///
  /// - Parameters:
  ///   - offset: The offset that ``hold(_:offset:)`` asked for.
  ///   - height: The slot's height now.
  public static func visibleOffset(_ offset: Double, ofHeight height: Double) -> Double {
    offset + height > 0 ? offset : 0
  }
}
