/// A list that loads one page at a time: forwards from its first page, and optionally backwards.
///
/// It makes one request at a time, keeps its rows while loading and after an error, drops items
/// whose id it already has, and discards a reply that a refresh or a new query has overtaken.
/// The methods that load return an effect; hand each of its events to ``apply(_:)``.
public struct Paging<Item: Identifiable, Cursor> {
  /// Something that happened to a request. Pass it to ``Paging/apply(_:)``.
  public struct Event {
    enum Kind {
      /// `follows` is the last request that had begun when this one was made.
      case began(Request, follows: Int)
      case ended(Result<Reply, any Error>)
      case cancelled, emptied
    }

    let ticket: Int
    let kind: Kind
  }

  enum Request: Equatable {
    case page(Direction)
    case firstPage, reload

    var replacesItems: Bool { self == .firstPage || self == .reload }
  }

  /// How far the list has been read in one direction.
  struct End {
    var cursor: Cursor?
    var pageCount: Int = 0
    /// Those of the latest pages, to notice a server that goes round in circles.
    var recentCursors: [Cursor] = []
    var failure: ComparableError?
  }

  /// Every item loaded so far.
  ///
  /// Edit it freely, for an optimistic update. An item that you remove is not added back by a
  /// later page.
  public var items: [Item] = [] {
    didSet { isEdited = true }
  }
  /// The length of the whole list, if the latest page gave it.
  public private(set) var total: Int?
  /// Whether any page so far left items out.
  public private(set) var isPartial: Bool = false

  let first: Cursor
  private(set) var inFlight: Request?
  private(set) var ticket: Int = 0
  /// The items that came from before the first page.
  private(set) var earlierIDs: Set<Item.ID> = []
  /// The items that only came along when a reload read on. If the next one had to reach them too, each
  /// reload would add a page.
  private var spareIDs: Set<Item.ID> = []
  private var later: End
  private var earlier = End()
  private var failure: ComparableError?
  private var refreshFailure: ComparableError?
  private var lastRefresh: Request = .firstPage
  private var seen: Set<Item.ID> = []
  /// Whether `items` may have ids that `seen` lacks.
  private var isEdited: Bool = false

  /// Creates an empty list. If it replaces another, replies meant for that one are discarded.
  ///
  /// - Parameter first: The cursor of the first page to load, which may be in the middle of the
  ///   data.
  public init(first: Cursor) {
    self.first = first
    later = End(cursor: first)
  }

  /// The cursor of the next page, or nil at the end.
  public var next: Cursor? { later.cursor }
  /// The cursor of the page before the earliest that has loaded, or nil if there is none yet.
  public var previous: Cursor? { earlier.cursor }
  /// Whether any request is in flight.
  public var isLoading: Bool { inFlight != nil }
  /// Whether the request in flight is for an earlier page.
  public var isLoadingPrevious: Bool { inFlight == .page(.backwards) }
  /// Whether the request in flight will replace the items.
  public var isRefreshing: Bool { inFlight?.replacesItems == true }
  /// Whether the last page has loaded.
  public var isAtEnd: Bool { next == nil }
  /// Whether the earliest page has loaded.
  public var isAtStart: Bool { hasLoadedPage && previous == nil }
  /// The error of the latest request, if it failed. It is cleared when another request begins.
  public var error: (any Error)? { failure?.error }
  /// The error from loading the first or the next page, if that failed.
  ///
  /// `loadMore` does nothing while it is set. It is cleared when a retry of that page, a refresh or
  /// a reload begins.
  public var pageError: (any Error)? { later.failure?.error }
  /// The error from loading the previous page, if that failed.
  ///
  /// `loadPrevious` does nothing while it is set. It is cleared when a retry of that page, a
  /// refresh or a reload begins.
  public var previousError: (any Error)? { earlier.failure?.error }
  /// The error from refreshing or reloading a list that already had a page, if that failed.
  ///
  /// The items and cursors are still good, so paging goes on. It is cleared when the next refresh
  /// or reload begins.
  public var refreshError: (any Error)? { refreshFailure?.error }

  var hasLoadedPage: Bool { later.pageCount > 0 }

  /// What a reload must find again.
  var askedForIDs: Set<Item.ID> { Set(items.map(\.id)).subtracting(spareIDs) }

  /// The requests that a retry may repeat, with the most urgent first.
  var failedRequests: [Request] {
    [
      later.failure.map { _ in hasLoadedPage ? .page(.forwards) : .firstPage },
      earlier.failure.map { _ in .page(.backwards) }, refreshFailure.map { _ in lastRefresh },
    ].compactMap { $0 }
  }

  private(set) subscript(direction: Direction) -> End {
    get { direction == .forwards ? later : earlier }
    set { if direction == .forwards { later = newValue } else { earlier = newValue } }
  }

  /// Updates the list for an event from one of its effects.
  public mutating func apply(_ event: Event) {
    if case .emptied = event.kind { self = Paging(first: first) }
    if case .began(let request, let follows) = event.kind {
      guard request.replacesItems || follows == ticket && !isLoading else { return }
      return begin(request, ticket: event.ticket)
    }
    guard event.ticket == ticket, let request = inFlight.take() else { return }
    switch (event.kind, request) {
    case (.ended(.success(let reply)), .page(let direction)): add(reply.page, going: direction)
    case (.ended(.success(let reply)), _): replace(with: reply, isReload: request == .reload)
    case (.ended(.failure(let error)), _):
      failure = ComparableError(error)
      if request.replacesItems, hasLoadedPage {
        refreshFailure = failure
      } else {
        self[request == .page(.backwards) ? .backwards : .forwards].failure = failure
      }
    case (.began, _), (.cancelled, _), (.emptied, _): break
    }
  }

  private mutating func begin(_ request: Request, ticket: Int) {
    (self.ticket, inFlight, failure) = (ticket, request, nil)
    if case .page(let direction) = request {
      self[direction].failure = nil
      return
    }
    (later.failure, earlier.failure, refreshFailure, lastRefresh) = (nil, nil, nil, request)
  }

  private mutating func add(_ page: Page, going direction: Direction) {
    if !hasLoadedPage { earlier.cursor = page.previous }
    if isEdited { seen.formUnion(items.lazy.map(\.id)) }
    let new = page.items.filter { seen.insert($0.id).inserted }
    if direction == .backwards { earlierIDs.formUnion(new.lazy.map(\.id)) }
    items.insert(contentsOf: new, at: direction == .forwards ? items.count : 0)
    let end = self[direction]
    self[direction] = End(
      cursor: page.cursor(going: direction), pageCount: end.pageCount + 1,
      recentCursors: end.recentCursors.suffix(7) + [end.cursor ?? first])
    spareIDs = []
    (total, isPartial, isEdited) = (page.total, isPartial || page.isPartial, false)
  }

  /// A reload that has not read the earlier pages again keeps them.
  private mutating func replace(with reply: Reply, isReload: Bool) {
    let askedFor = isReload ? askedForIDs : []
    var before = reply.earlier
    if before == nil, isReload, earlier.pageCount > 0 {
      let kept = items.filter { earlierIDs.contains($0.id) }
      before = (Page(kept, previous: previous, next: nil), earlier.pageCount)
    }
    (items, seen, earlierIDs, isPartial) = ([], [], [], false)
    (later, earlier) = (End(cursor: first), End())
    add(reply.page, going: .forwards)
    later.pageCount = reply.laterPages
    if let before {
      add(before.page, going: .backwards)
      (earlier.pageCount, total) = (before.count, reply.page.total)
    }
    guard isReload else { return }
    let ids = items.map(\.id)
    guard let start = ids.firstIndex(where: askedFor.contains),
      let end = ids.lastIndex(where: askedFor.contains)
    else { return }
    spareIDs = earlierIDs.intersection(ids[..<start]).union(ids[(end + 1)...])
  }
}

extension Paging: Sendable where Item: Sendable, Item.ID: Sendable, Cursor: Sendable {}
extension Paging.End: Sendable where Cursor: Sendable {}
extension Paging.Event: Sendable where Item: Sendable, Cursor: Sendable {}
extension Paging.Event.Kind: Sendable where Item: Sendable, Cursor: Sendable {}

extension Paging: Equatable where Item: Equatable, Cursor: Equatable {
  /// Compares what a screen can show of two lists: their items, cursors, requests and errors.
  public static func == (left: Paging, right: Paging) -> Bool {
    left.items == right.items && left.next == right.next && left.previous == right.previous
      && left.isAtStart == right.isAtStart && left.inFlight == right.inFlight
      && left.failure == right.failure && left.total == right.total
      && left.isPartial == right.isPartial && left.later.failure == right.later.failure
      && left.earlier.failure == right.earlier.failure
      && left.refreshFailure == right.refreshFailure
  }
}
