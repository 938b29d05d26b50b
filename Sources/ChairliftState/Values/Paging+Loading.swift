import ChairliftSupport

/// Tickets are unique across all lists, so a new list never takes an old one's reply.
@MainActor private var lastTicket: Int = 0

private struct RequestID: Hashable {
  let ticket: Int
}

@MainActor
extension Paging {
  /// A function that fetches the page at a cursor.
  public typealias Fetch = @MainActor (Cursor) async throws -> Page

  /// Returns an effect that loads the next page.
  ///
  /// It does nothing while a request is in flight, at the end, or after a ``pageError``.
  public func loadMore(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch
  ) -> Effect<Event> {
    guard !isLoading, pageError == nil else { return .none }
    return perform(.page(.forwards), fetch, fileID, line)
  }

  /// Returns an effect that loads the page before the earliest one.
  ///
  /// It does nothing while a request is in flight, at the start, before the first page has loaded,
  /// or after a ``previousError``.
  public func loadPrevious(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch
  ) -> Effect<Event> {
    guard !isLoading, previousError == nil else { return .none }
    return perform(.page(.backwards), fetch, fileID, line)
  }

  /// Returns an effect that fetches every loaded page again, and then replaces the items in one
  /// step.
  ///
  /// Unlike a refresh, it lets the user keep their rows and their place. It cancels any request in
  /// flight, starts at the first cursor, and follows the new pages' own cursors.
  ///
  /// - Parameters:
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - fetch: Fetches the first page, and each one after it.
  ///   - previous: Fetches each page before the first. If it is nil, those are kept as they are.
  public func reload(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch,
    previous: Fetch? = nil
  ) -> Effect<Event> {
    .concat(cancel(), perform(.reload, fetch, previous: previous, fileID, line))
  }

  /// Returns an effect that loads the first page again, and replaces all the items with it.
  ///
  /// The old items stay until it arrives. It cancels any request in flight.
  public func refresh(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch
  ) -> Effect<Event> {
    .concat(cancel(), perform(.firstPage, fetch, fileID, line))
  }

  /// Returns an effect that empties the list and loads the first page, as for a new query.
  ///
  /// It cancels any request in flight.
  public func restart(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch
  ) -> Effect<Event> {
    .concat(clear(), perform(.firstPage, fetch, fileID, line))
  }

  /// Returns an effect that cancels the request in flight, and keeps the items.
  public func cancel() -> Effect<Event> {
    .cancel(id: RequestID(ticket: ticket))
  }

  /// Returns an effect that cancels the request in flight, and empties the list.
  public func clear() -> Effect<Event> {
    .concat(cancel(), .surely(Event(ticket: 0, kind: .emptied)))
  }

  /// Returns an effect that repeats a failed request, unless that was for a previous page.
  ///
  /// It does nothing if no such request has failed, or while one is in flight.
  public func retry(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch
  ) -> Effect<Event> {
    guard !isLoading, let request = failedRequests.first(where: { $0 != .page(.backwards) }) else {
      return .none
    }
    return perform(request, fetch, fileID, line)
  }

  /// Returns an effect that repeats a failed request, in a list that loads in both directions.
  ///
  /// It does nothing if no request has failed, or while one is in flight.
  ///
  /// - Parameters:
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - fetch: Fetches the first page, or one after it.
  ///   - previous: Fetches a page before the first.
  public func retry(
    fileID: StaticString = #fileID, line: Int = #line, _ fetch: @escaping Fetch,
    previous: @escaping Fetch
  ) -> Effect<Event> {
    guard !isLoading, let request = failedRequests.first else { return .none }
    return perform(
      request, request == .page(.backwards) ? previous : fetch, previous: previous, fileID, line)
  }

  private func perform(
    _ request: Request, _ fetch: @escaping Fetch, previous: Fetch? = nil, _ fileID: StaticString,
    _ line: Int
  ) -> Effect<Event> {
    let read: @MainActor () async throws -> Reply
    switch request {
    case .reload: read = { try await readAgain(fetch, previous: previous) }
    case .firstPage: read = { [first] in try await Self.read(first, .forwards, after: [], fetch) }
    case .page(let direction):
      let end = self[direction]
      guard let cursor = end.cursor else { return .none }
      read = { try await Self.read(cursor, direction, after: end.recentCursors, fetch) }
    }
    lastTicket += 1
    let event: (Event.Kind) -> Event = { [ticket = lastTicket] in Event(ticket: ticket, kind: $0) }
    return .request(fileID: fileID, line: line, began: event(.began(request, follows: ticket))) {
      try await read()
    } ended: {
      event(.ended($0))
    } cancelled: { _, _ in
      event(.cancelled)
    }
    .cancellable(id: RequestID(ticket: lastTicket))
  }

  private static func read(
    _ cursor: Cursor, _ direction: Direction, after visited: [Cursor], _ fetch: Fetch
  ) async throws -> Reply {
    let page = try await fetch(cursor)
    // A list that asked for the page goes on asking, even if it gets no new rows.
    if page.leads(direction, beyond: visited + [cursor]) { Cause.current?.noteAdvance() }
    return Reply(page: page)
  }
}
