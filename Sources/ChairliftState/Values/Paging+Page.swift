extension Paging {
  /// One reply from the server.
  public struct Page {
    var items: [Item]
    var previous: Cursor?
    var next: Cursor?
    var total: Int?
    var isPartial: Bool

    /// Creates a page of a list that loads only forwards.
    ///
    /// - Parameters:
    ///   - items: The page's items.
    ///   - next: The cursor of the next page, or nil if this is the last.
    ///   - total: The length of the whole list, if the server gives it.
    ///   - isPartial: Whether the server left items out.
    public init(_ items: [Item], next: Cursor?, total: Int? = nil, isPartial: Bool = false) {
      self.init(items, previous: nil, next: next, total: total, isPartial: isPartial)
    }

    /// Creates a page of a list that loads in both directions.
    ///
    /// - Parameters:
    ///   - items: The page's items in the list's order, whichever way the page was read.
    ///   - previous: The cursor of the page before, or nil if this is the earliest.
    ///   - next: The cursor of the next page, or nil if this is the last.
    ///   - total: The length of the whole list, if the server gives it.
    ///   - isPartial: Whether the server left items out.
    public init(
      _ items: [Item], previous: Cursor?, next: Cursor?, total: Int? = nil, isPartial: Bool = false
    ) {
      (self.items, self.previous, self.next) = (items, previous, next)
      (self.total, self.isPartial) = (total, isPartial)
    }

    /// The cursor that leads on from this page.
    func cursor(going direction: Direction) -> Cursor? { direction == .forwards ? next : previous }

    /// Whether a page follows, at another cursor than these. A cursor that cannot be compared is
    /// trusted to be another.
    func leads(_ direction: Direction, beyond cursors: [Cursor]) -> Bool {
      func isNew<Next: Equatable>(_ next: Next) -> Bool {
        !cursors.contains { $0 as? Next == next }
      }
      guard let cursor = cursor(going: direction) else { return false }
      guard let comparable = cursor as? any Equatable else { return true }
      return isNew(comparable)
    }
  }

  enum Direction {
    case forwards, backwards
  }

  /// What a request has read: one page, or for a reload several, joined.
  struct Reply {
    var page: Page
    /// How many pages were read from the first on.
    var laterPages: Int = 1
    /// Set if a reload has read the pages before the first again.
    var earlier: (page: Page, count: Int)?
  }
}

extension Paging.Page: Sendable where Item: Sendable, Cursor: Sendable {}
extension Paging.Reply: Sendable where Item: Sendable, Cursor: Sendable {}
