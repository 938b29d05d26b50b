import ChairliftDiff

/// The recent changes of a data source, kept until the lists that show it have caught up.
///
/// A list that is further behind than the log reaches simply diffs.
@MainActor
final class ChangeLog {
  /// A version of the items.
  @MainActor
  struct Bookmark {
    fileprivate let log: ChangeLog
    fileprivate let version: Int

    /// What happened since an earlier version, or nil if only a diff can tell.
    func changes(since earlier: Bookmark?) -> Changeset? {
      guard let earlier, earlier.log === log, log.start <= earlier.version,
        earlier.version <= version
      else { return nil }
      return compose(log.entries[(earlier.version - log.start)..<(version - log.start)])
    }

    /// By halves, since folding one by one would be quadratic.
    private func compose(_ entries: ArraySlice<Changeset>) -> Changeset {
      guard entries.count > 1 else { return entries.first ?? Changeset() }
      let middle = entries.startIndex + entries.count / 2
      return compose(entries[..<middle]).followed(by: compose(entries[middle...]))
    }
  }

  /// Beyond this many offsets in all, a diff is as cheap as the log.
  private static let capacity: Int = 100_000

  private(set) var version: Int = 0
  private var entries: [Changeset] = []
  private var size: Int = 0
  private var lastBookmark: Int = 0
  private var start: Int { version - entries.count }

  /// Notes the next change. Nil means that it is not known.
  func record(_ changes: Changeset?) {
    version += 1
    if changes == nil || size > Self.capacity { (entries, size) = ([], 0) }
    guard let changes else { return }
    entries.append(changes)
    size += 1 + changes.removed.count + changes.inserted.count + changes.moved.count
  }

  func bookmark() -> Bookmark {
    if version != lastBookmark {
      entries.removeFirst(max(0, lastBookmark - start))
      (lastBookmark, size) = (version, 0)
    }
    return Bookmark(log: self, version: version)
  }
}
