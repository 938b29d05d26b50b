/// A place to scroll to: an end of the list, or a row or a section that is named by its id.
public struct ScrollDestination {
  /// Where on screen a row should end up.
  public struct Placement: Hashable, Sendable {
    package enum Kind {
      case top, center, bottom, nearest
    }

    package let kind: Kind

    /// Puts the row at the top of the screen, as far as the content allows.
    public static let top = Placement(kind: .top)
    /// Puts the row in the middle of the screen.
    public static let center = Placement(kind: .center)
    /// Puts the row at the bottom of the screen.
    public static let bottom = Placement(kind: .bottom)
    /// Scrolls as little as it takes to show the row.
    public static let nearest = Placement(kind: .nearest)
  }

  enum Kind: Hashable {
    case top, bottom
    case row(AnyHashable, section: AnyHashable?, Placement)
    case section(AnyHashable)
  }

  let kind: Kind

  /// The start of the list.
  public static var top: ScrollDestination { ScrollDestination(kind: .top) }

  /// The end of the list.
  public static var bottom: ScrollDestination { ScrollDestination(kind: .bottom) }

  /// The first row that has an id. Finding it is O(*n*), or O(log *n*) in an `IdentifiedList`.
  ///
  /// - Parameters:
  ///   - id: The id of the row's item, or a static row's `scrollID`.
  ///   - section: The id of the section to look in, or nil to look in all.
  ///   - placement: Where on screen the row should end up.
  public static func row(
    _ id: some Hashable, in section: AnyHashable? = nil, at placement: Placement = .top
  ) -> ScrollDestination {
    ScrollDestination(kind: .row(AnyHashable(id), section: section, placement))
  }

  /// The start of the section that has `id`.
  public static func section(_ id: some Hashable) -> ScrollDestination {
    ScrollDestination(kind: .section(AnyHashable(id)))
  }
}
