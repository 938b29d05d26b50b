@MainActor
extension Paging {
  /// Reads again as far as the list had been read, each way.
  func readAgain(_ fetch: Fetch, previous fetchPrevious: Fetch?) async throws -> Reply {
    let ids = askedForIDs
    let opening = try await fetch(first)
    let later = try await read(
      .forwards, on: opening, countsStart: true, covering: ids.subtracting(earlierIDs), with: fetch)
    var reply = Reply(page: later.page, laterPages: later.count)
    guard let fetchPrevious else { return reply }
    reply.earlier = try await read(
      .backwards, on: Page([], previous: opening.previous, next: nil), countsStart: false,
      covering: ids.intersection(earlierIDs).subtracting(later.page.items.map(\.id)),
      with: fetchPrevious)
    return reply
  }

  /// Joins pages to `start`: as many as there were, and more while new items seem to have pushed some
  /// of the `old` ones further out. Those may be deleted, so it gives up at about twice as many.
  private func read(
    _ direction: Direction, on start: Page, countsStart: Bool, covering old: Set<Item.ID>,
    with fetch: Fetch
  ) async throws -> (page: Page, count: Int) {
    let wanted = self[direction].pageCount
    var (joined, count) = (start, countsStart ? 1 : 0)
    var unseen = old.subtracting(start.items.map(\.id))
    var latest = start.items
    var hasMoreToFind: Bool {
      !unseen.isEmpty && (unseen.count == old.count || latest.contains { old.contains($0.id) })
    }
    while let cursor = joined.cursor(going: direction),
      count < wanted || hasMoreToFind && count < 2 * wanted + 2
    {
      try Task.checkCancellation()
      let page = try await fetch(cursor)
      if direction == .forwards {
        joined.items += page.items
        (joined.next, joined.total) = (page.next, page.total)
      } else {
        joined.items.insert(contentsOf: page.items, at: 0)
        joined.previous = page.previous
      }
      joined.isPartial = joined.isPartial || page.isPartial
      unseen.subtract(page.items.map(\.id))
      (latest, count) = (page.items, count + 1)
    }
    return (joined, count)
  }
}
