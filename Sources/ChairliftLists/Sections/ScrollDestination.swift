/// Where to scroll to, by identity.
public struct ScrollDestination {
  /// Where on screen a row should end up.
  public struct Placement: Hashable, Sendable {
    package enum Kind {
      case top, center, bottom, nearest
    }

    package let kind: Kind

    /// At the top, as far as the content allows.
    public static let top = Placement(kind: .top)
    /// In the middle.
    public static let center = Placement(kind: .center)
    /// At the bottom.
    public static let bottom = Placement(kind: .bottom)
    /// Wherever takes the least scrolling.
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

  /// The first row with `id`, in one section or in any. Finding it is O(*n*), or O(log *n*) in an
  /// `IdentifiedList`.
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
