import Foundation

/// What is wrong with a file, as of its last reading or saving.
struct FileStatus: Equatable {
  /// What was found in the file. It stays, so that the user gets to see it.
  var notice: SavedFileProblem?
  /// Why the file does not hold the newest value.
  var failure: SavedFileProblem?
}

/// Decides what may be written over a file: only bytes that it has read, and of those only what the
/// value holds or a copy keeps.
struct FileKeeper<Value: Codable & Sendable>: Sendable {
  private enum Protection {
    case none, copy, copyIfLossy
    /// The writer's state did not come from the file.
    case copyAndTell
    case refusal(SavedFileProblem)
  }

  /// What the file gave. Nil if it is missing or cannot be used.
  private(set) var openedValue: Value?
  private(set) var status = FileStatus()
  /// Whether the file is sound JSON that does not fit the type.
  private(set) var isOfAnotherShape: Bool = false

  private let disk: Disk
  private let format: FileFormat<Value>
  private let lastWriterWins: Bool
  /// The file's bytes, as last read or written.
  private var known: Data?
  private var protection: Protection = .none
  /// The value that the file stands for, encoded. Nil until it is needed.
  private var unchanged: Data?
  /// What a new writer had when it began, until the next save has looked at it.
  private var start: (value: Value, isFirstWriter: Bool)?
  /// Whether a reload has found changes, and no save has shown yet that the app took them in.
  private var hasUntakenChanges: Bool = false
  /// Set once the file has been found to hold something else. Saves go to its `copy` from then on.
  private var conflict: SavedFileProblem?

  /// Reads the file.
  init(_ disk: Disk, format: FileFormat<Value>, lastWriterWins: Bool) {
    (self.disk, self.format, self.lastWriterWins) = (disk, format, lastWriterWins)
    do {
      known = try disk.read()
      if let known { open(known) }
    } catch {
      status.notice = SavedFileProblem(.unreadable, disk.url, because: error.description)
    }
  }

  mutating func noteWriter(startingFrom value: Value, isFirst: Bool) {
    start = (value, isFirst)
  }

  /// A value that has not changed is not written unless you say, so that a mere launch leaves a
  /// damaged or hand-formatted file as it is.
  mutating func save(_ value: Value, evenIfUnchanged: Bool) {
    do {
      let data = try format.encode(value)
      if unchanged == nil {
        unchanged = data == known ? data : try format.encode(openedValue ?? format.defaultValue)
      }
      if let start = start.take(), data != unchanged { try check(start, saving: data) }
      // The app may have merged them, or ignored them. Nothing tells which.
      if hasUntakenChanges, data != unchanged { protection = .copy }
      hasUntakenChanges = false
      let refusal = evenIfUnchanged || data != unchanged ? try write(data) : nil
      if refusal == nil { unchanged = data }
      status.failure = refusal ?? conflict
    } catch {
      status.failure = SavedFileProblem(.notSaved, disk.url, because: error.description)
    }
  }

  /// Starts afresh from the file. A missing one stands for nothing, so any value is then written.
  mutating func reopen() throws(SavedFileProblem) {
    let fresh = fresh()
    if let notice = fresh.status.notice, fresh.openedValue == nil { throw notice }
    let didChange = fresh.known != known
    self = fresh
    hasUntakenChanges = didChange && !lastWriterWins
  }

  /// Ends a conflict in favour of `value`, and keeps what the file holds.
  mutating func overwrite(with value: Value) throws(SavedFileProblem) {
    var fresh = fresh()
    if let notice = fresh.status.notice, notice.blocksSaving { throw notice }
    (fresh.protection, fresh.status) = (.copy, FileStatus())
    fresh.save(value, evenIfUnchanged: true)
    if let failure = fresh.status.failure { throw failure }
    if let copy = ownConflictCopy { try? FileManager.default.removeItem(at: copy) }
    self = fresh
  }

  private func fresh() -> FileKeeper {
    FileKeeper(disk, format: format, lastWriterWins: lastWriterWins)
  }

  private mutating func open(_ data: Data) {
    do {
      switch try format.decode(data) {
      case .newer(let version):
        let reason = "its version is \(version), and this one reads up to \(format.version)"
        let newer = SavedFileProblem(.newer, disk.url, because: reason)
        (status.notice, protection) = (newer, .refusal(newer))
      case .value(let value, let wasMigrated, let shortenedList):
        (openedValue, protection) = (value, wasMigrated ? .copy : .copyIfLossy)
        if let shortenedList { keep(data, .partlyRead, because: "\(shortenedList) repeats an id") }
      }
    } catch {
      isOfAnotherShape = error.isMismatch
      keep(data, .damaged, because: error.description)
    }
  }

  /// The copy is made now, so that the user can be told its name. If that fails, a write makes it.
  private mutating func keep(_ data: Data, _ kind: SavedFileProblem.Kind, because reason: String) {
    let copy = try? Copies(of: disk).keep(data)
    status.notice = SavedFileProblem(kind, disk.url, because: reason, copy: copy)
    protection = .copy
  }

  /// An app may adjust what it has read before it saves. But to start from the default, or from
  /// something other than an earlier writer left, is a mistake that would cost data.
  private mutating func check(_ start: (value: Value, isFirstWriter: Bool), saving data: Data)
    throws(Reason)
  {
    if case .refusal = protection { return }
    guard known != nil, let unchanged else { return }
    let startData = try format.encode(start.value)
    guard startData != unchanged else { return }
    let (first, file) = (Lines(startData), Lines(unchanged))
    let blank = Lines(try format.encode(format.defaultValue))
    let isMistake =
      start.isFirstWriter
      ? first.isCloser(to: blank, than: file) && Lines(data).owesNothing(to: file, beyond: blank)
      : first != file
    if isMistake { protection = .copyAndTell }
  }

  /// Returns why not, if nothing may be written.
  private mutating func write(_ data: Data) throws(Reason) -> SavedFileProblem? {
    if let copy = ownConflictCopy {
      try disk.write(data, to: copy)
      return nil
    }
    let current: Data?
    do {
      current = try disk.read()
    } catch {
      return SavedFileProblem(.unreadable, disk.url, because: error.description)
    }
    if let current, current != data {
      if current == known {
        if let refusal = try protect(current) { return refusal }
      } else if lastWriterWins {
        if let notice = fresh().status.notice, notice.blocksSaving { return notice }
      } else {
        try divert(data)
        return nil
      }
    }
    if current != data { try disk.write(data) }
    (known, protection, conflict) = (data, .none, nil)
    if status.notice?.blocksSaving == true { status.notice = nil }
    return nil
  }

  private mutating func divert(_ data: Data) throws(Reason) {
    let hasChanges = data != unchanged || conflict?.copy != nil
    let copy = hasChanges ? try Copies(of: disk).makeConflict(data) : nil
    conflict = SavedFileProblem(.changedElsewhere, disk.url, copy: copy)
  }

  /// Nil once someone has edited or removed it.
  private var ownConflictCopy: URL? {
    conflict?.copy.flatMap { (try? Disk($0).read()) == unchanged ? $0 : nil }
  }

  private mutating func protect(_ file: Data) throws(Reason) -> SavedFileProblem? {
    switch protection {
    case .none: break
    case .refusal(let refusal): return refusal
    case .copyIfLossy where !KeyCensus.findsLoss(from: file, to: unchanged ?? Data()): break
    case .copy, .copyIfLossy: _ = try Copies(of: disk).keep(file)
    case .copyAndTell:
      status.notice = SavedFileProblem(.replaced, disk.url, copy: try Copies(of: disk).keep(file))
    }
    return nil
  }
}
