import Foundation

/// Decides what may be written over a file: only bytes that it has read, and of those only what the
/// value holds or a copy keeps.
struct FileKeeper<Value: Codable & Sendable>: Sendable {
  private enum Protection {
    case none, copy, copyIfLossy
    case refusal(SavedFileProblem)
  }

  let disk: Disk
  let format: FileFormat<Value>
  /// What the file gave, or the default.
  private(set) var openedValue: Value
  /// What was wrong with it.
  private(set) var problem: SavedFileProblem?
  private(set) var lastFailure: SavedFileProblem?

  /// The file's bytes, as last read or written.
  private var known: Data?
  private var protection: Protection = .none
  /// The last value that needed no saving, encoded. Nil until it is needed.
  private var unchanged: Data?
  /// Set once the file has been found to hold something else. Saves go to its `copy` from then on.
  private var conflict: SavedFileProblem?

  /// Reads the file.
  init(_ disk: Disk, format: FileFormat<Value>) {
    (self.disk, self.format, openedValue) = (disk, format, format.defaultValue)
    do {
      known = try disk.read()
      if let known { open(known) }
    } catch {
      problem = SavedFileProblem(.unreadable, disk.url, because: error.description)
    }
  }

  /// Returns nil if the file now stands for `value`.
  ///
  /// A value that has not changed is not written unless you say, so that a mere launch leaves a
  /// damaged or hand-formatted file as it is.
  mutating func save(_ value: Value, evenIfUnchanged: Bool) -> SavedFileProblem? {
    lastFailure = attemptSave(value, evenIfUnchanged: evenIfUnchanged)
    return lastFailure
  }

  private mutating func attemptSave(_ value: Value, evenIfUnchanged: Bool) -> SavedFileProblem? {
    do {
      let data = try format.encode(value)
      if unchanged == nil { unchanged = data == known ? data : try format.encode(openedValue) }
      if evenIfUnchanged || data != unchanged {
        if let refusal = try write(data) { return refusal }
        unchanged = data
      }
      return conflict
    } catch {
      return SavedFileProblem(.notSaved, disk.url, because: error.description)
    }
  }

  private mutating func open(_ data: Data) {
    do {
      switch try format.decode(data) {
      case .newer(let version):
        let reason = "its version is \(version), and this one reads up to \(format.version)"
        let newer = SavedFileProblem(.newer, disk.url, because: reason)
        (problem, protection) = (newer, .refusal(newer))
      case .value(let value, let wasMigrated, let shortenedList):
        (openedValue, protection) = (value, wasMigrated ? .copy : .copyIfLossy)
        if let shortenedList { keep(data, .partlyRead, because: "\(shortenedList) repeats an id") }
      }
    } catch {
      keep(data, .damaged, because: error.description)
    }
  }

  /// The copy is made now, so that the user can be told its name. If that fails, a write makes it.
  private mutating func keep(_ data: Data, _ kind: SavedFileProblem.Kind, because reason: String) {
    let copy = try? disk.keep(data, as: "kept")
    (problem, protection) = (SavedFileProblem(kind, disk.url, because: reason, copy: copy), .copy)
  }

  /// Returns why not, if nothing may be written.
  private mutating func write(_ data: Data) throws(Reason) -> SavedFileProblem? {
    if let copy = conflict?.copy {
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
      guard current == known else {
        let copy = try disk.keep(data, as: "conflict")
        conflict = SavedFileProblem(.changedElsewhere, disk.url, copy: copy)
        return nil
      }
      if case .refusal(let refusal) = protection { return refusal }
      if needsCopy(current) { _ = try disk.keep(current, as: "kept") }
    }
    if current != data { try disk.write(data) }
    (known, protection) = (data, .none)
    return nil
  }

  private func needsCopy(_ file: Data) -> Bool {
    switch protection {
    case .none: false
    case .copy, .refusal: true
    case .copyIfLossy: unchanged.map { KeyCensus.findsLoss(from: file, to: $0) } ?? true
    }
  }
}
