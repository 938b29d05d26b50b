import ChairliftDiff

/// Chooses which of the visible rows to keep still, when an update pulls them apart.
///
/// The rows that remain neighbours form runs. The first run that the update did not move is held,
/// unless it is only a heading, such as a day's divider, and rows have arrived under it.
struct AnchorChoice {
  /// A visible row that is still in the list after the update.
  struct Row {
    let origin: RowPath
    let destination: RowPath
    let offset: Double
    /// False if it was moved, or removed and inserted again.
    let isSteady: Bool
    let isContent: Bool
    /// Whether it was the first row of its group.
    let startsGroup: Bool
    /// Whether the user has just acted on it, as when opening a group.
    let isTouched: Bool
  }

  typealias Run = [Row]

  let isChat: Bool
  /// The ends at which this update may bring a page that was asked for.
  let pages: Set<ListEdge>
  /// The length of the screen, if the host gives it.
  let length: Double?
  /// The next row after one in the new snapshot, and the first path of that row's group.
  let successor: (RowPath) -> (path: RowPath, group: RowPath)?

  /// Whether older rows come in from above.
  private var readsHistory: Bool { isChat || pages.contains(.start) }

  /// How many rows of content are too many to be a heading.
  static let decisiveCount: Int = 3

  /// Whether the first visible rows will be held whatever has become of the others.
  func isDecided(by first: [Row]) -> Bool {
    !pages.contains(.start) && first.count { $0.isSteady && $0.isContent } == Self.decisiveCount
      && runs(of: first).count == 1
  }

  /// The run whose first row to hold, or nil if the rows went their separate ways.
  func run(among rows: [Row], visibleCount: Int) -> Run? {
    let all = runs(of: rows)
    let steady = runs(of: all.filter { $0.contains(where: \.isSteady) }.flatMap { $0 })
    let moved = all.filter { !$0.contains(where: \.isSteady) }.max { $0.count < $1.count }
    let stayed = steady.flatMap { $0 }
    // The reader follows rows that move together, if at most a heading stays behind.
    if let moved, stayed.contentCount <= 1, moved.count > stayed.count || readsHistory,
      moved.count > 1 || visibleCount == 1 || readsHistory && stayed.contentCount == 0
    {
      return moved
    }
    let content = steady.filter { $0.contentCount > 0 }
    var candidates = (readsHistory && !content.isEmpty ? content : steady)[...]
    while let next = candidates.dropFirst().first, let lead = candidates.first,
      isHeading(lead, of: next)
    {
      candidates.removeFirst()
    }
    return candidates.first
  }

  /// Whether to hold `next` and not `lead`, now that rows have arrived between them.
  private func isHeading(_ lead: Run, of next: Run) -> Bool {
    if pages == [.start] { return true }
    // A history may start with a spinner and a divider, or with a button that loads earlier rows.
    if readsHistory, lead.first(where: \.isContent)?.startsGroup == true, lead.contentCount <= 2,
      !lead.contains(where: { $0.isTouched && !$0.startsGroup })
    {
      return lead.contentCount < next.contentCount + (pages.contains(.end) ? 0 : 1)
    }
    return !pages.contains(.end) && !lead.contains(where: \.isTouched)
      && isDivider(lead, over: next)
  }

  /// A divider takes less of the screen than what follows it, and the new rows join that group.
  private func isDivider(_ lead: Run, over next: Run) -> Bool {
    let (last, content) = (lead[lead.count - 1], next[0])
    let end = length ?? next[next.count - 1].offset
    guard content.offset - max(0, lead[0].offset) < end - content.offset,
      content.destination.item > 0
    else { return false }
    let joined = successor(last.destination)?.group
    let above = RowPath(section: content.destination.section, item: content.destination.item - 1)
    return joined == successor(above)?.group
      && (lead.contentCount == 0
        || lead.contentCount == 1 && joined?.section == last.destination.section)
  }

  private func runs(of rows: [Row]) -> [Run] {
    var runs: [Run] = []
    for row in rows {
      if let last = runs.last?.last, successor(last.destination)?.path == row.destination {
        runs[runs.count - 1].append(row)
      } else {
        runs.append([row])
      }
    }
    return runs
  }
}

extension [AnchorChoice.Row] {
  fileprivate var contentCount: Int { count(where: \.isContent) }
}

extension Transition {
  /// The visible rows that outlast this transition.
  func survivors(of entries: [Viewport.Entry], touched: ListSlot?) -> [AnchorChoice.Row] {
    var (paths, offsets): ([RowPath], [Double]) = ([], [])
    for entry in entries {
      guard let path = entry.slot.path else { continue }
      paths.append(path)
      offsets.append(entry.offset)
    }
    let content = ContentRows(old)
    var rows: [AnchorChoice.Row] = []
    rows.reserveCapacity(paths.count)
    for case (let index, let destination?) in destinations(of: paths).enumerated() {
      let path = paths[index]
      rows.append(
        AnchorChoice.Row(
          origin: path, destination: destination, offset: offsets[index],
          isSteady: isSteady(.row(path)), isContent: content.contains(path),
          startsGroup: old[path].offset == 0,
          isTouched: .row(path) == touched))
    }
    return rows
  }
}
