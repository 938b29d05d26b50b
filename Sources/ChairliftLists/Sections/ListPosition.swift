/// Where the reader is in a list.
public struct ListPosition: Equatable {
  /// The ids of the rows on screen, in order. Static rows without a `scrollID` are left out.
  public let visibleIDs: [AnyHashable]
  /// The id of the section at the top of the screen.
  public let sectionID: AnyHashable?
  /// Whether the list is scrolled to its start.
  public let isAtTop: Bool
  /// Whether the list is scrolled to its end.
  public let isAtBottom: Bool
}
