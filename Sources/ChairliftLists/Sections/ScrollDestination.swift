/// A place to scroll to, by identity.
public struct ScrollDestination {
  /// Where on screen a row should end up.
  public enum Placement: Sendable {
    /// At the top, as far as the content allows.
    case top
    /// In the middle.
    case center
    /// At the bottom.
    case bottom
    /// Wherever takes the least scrolling.
    case nearest
  }

  enum Kind {
    case top, bottom
    case row(AnyHashable, section: AnyHashable?, Placement)
    case section(AnyHashable)
  }

  let kind: Kind

  /// The start of the list.
  public static var top: ScrollDestination { ScrollDestination(kind: .top) }

  /// The end of the list.
  public static var bottom: ScrollDestination { ScrollDestination(kind: .bottom) }

  /// The first row with `id`, in one section or in any. Finding it is O(*n*).
  public static func row(
    _ id: some Hashable, in section: AnyHashable? = nil, at placement: Placement = .top
  ) -> ScrollDestination {
    ScrollDestination(kind: .row(AnyHashable(id), section: section, placement))
  }

  /// The start of a section.
  public static func section(_ id: some Hashable) -> ScrollDestination {
    ScrollDestination(kind: .section(AnyHashable(id)))
  }
}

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
