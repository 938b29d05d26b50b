import ChairliftDiagnostics
import ChairliftDiff
import ChairliftSupport

/// Holds a data source's items, which change only inside its update closures.
///
/// Each closure runs at once, whether or not a list is attached, and works on a copy of the items.
/// So make many edits in one closure, and not one in each of many.
@MainActor
public final class Conductor<Item> {
  private let log = ChangeLog()
  private let signal = ChangeSignal()
  private let storage: ItemStorage<Item>

  /// Creates a conductor with its first items.
  public init(_ items: [Item] = []) {
    storage = ItemStorage(items)
  }

  /// The current items. Reading them is tracked by Observation.
  public var items: [Item] {
    signal.track()
    return storage.items
  }

  /// Changes the items in a way that you describe, so that no diff is needed.
  ///
  /// Changes that do not add up are reported, and the list finds the real ones by diffing.
  ///
  /// - Parameters:
  ///   - changes: What `update` does, as offsets into this source's items. Removals and move
  ///     origins take old offsets. Insertions and move destinations take new ones.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - update: Edits the items.
  public func apply(
    _ changes: Changeset, fileID: StaticString = #fileID, line: Int = #line,
    update: (inout [Item]) -> Void
  ) {
    let site = CallSite(fileID, line)
    change(at: site, update) { oldCount, newCount in
      guard let flaw = changes.flaw(oldCount: oldCount, newCount: newCount) else { return changes }
      site.report(
        "A change set does not add up: \(flaw). The list will diff instead.",
        remedy: "Removals and move origins take old offsets; insertions and destinations, new ones."
      )
      return nil
    }
  }

  /// Changes the items in `update`, and has the list replace every row with no diff.
  public func reload(
    fileID: StaticString = #fileID, line: Int = #line, update: (inout [Item]) -> Void
  ) {
    change(at: CallSite(fileID, line), update) {
      Changeset(removed: Array(0..<$0), inserted: Array(0..<$1))
    }
  }

  /// Changes the items in `update`, and has the list find out what changed by diffing.
  public func update(
    fileID: StaticString = #fileID, line: Int = #line, _ update: (inout [Item]) -> Void
  ) {
    change(at: CallSite(fileID, line), update) { _, _ in nil }
  }

  /// The items, for an edit in place that the list must find by diffing.
  var editedItems: [Item] {
    get { items }
    _modify {
      var items = storage.lend()
      defer {
        storage.endLoan()
        edit(nil) { $0 = items }
      }
      yield &items
    }
  }

  /// Marks the version that a list is taking.
  func bookmark() -> ChangeLog.Bookmark {
    storage.startAfresh()
    return log.bookmark()
  }

  /// For the library's own edits, which need no check. Call ``announce()`` after a quiet one.
  func edit(_ changes: Changeset?, quietly: Bool = false, _ edit: (inout [Item]) -> Void) {
    storage.edit(edit)
    log.record(changes)
    if !quietly { announce() }
  }

  func announce() {
    signal.fire()
  }

  /// Works on a copy, so that the closure can read `items` as they were.
  private func change(
    at site: CallSite, _ update: (inout [Item]) -> Void, describe: (Int, Int) -> Changeset?
  ) {
    let (version, old) = (log.version, storage.items)
    var new = old
    update(&new)
    guard log.version == version else {
      site.report(
        "A data source was changed from inside its own update closure, which overwrote that.",
        remedy: "Make the whole change on the closure's `inout` items.")
      return edit(nil) { $0 = new }
    }
    edit(describe(old.count, new.count)) { $0 = new }
  }
}
