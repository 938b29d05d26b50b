import ChairliftDiagnostics
import ChairliftState
import ChairliftSupport
import Foundation
import Observation

/// A value that is kept in a JSON file. Data that cannot be read is never destroyed.
///
/// Start a store from ``value``, and have it write here with `store.save(_:to:)`. The value is
/// encoded off the main actor, so under default main-actor isolation declare its types `nonisolated`.
@MainActor
public final class SavedFile<Value: Codable & Sendable>: Observable {
  /// Where the file is.
  public let url: URL
  /// The value that was read from the file, or the default.
  ///
  /// Once saving has begun, it is the value of the latest attempt to save.
  public private(set) var value: Value

  private let keeper: KeeperQueue<Value>
  private let site: CallSite
  private let pacer: SavePacer
  private let signal = ChangeSignal()
  /// Read only when a save is due. To keep each new value would make every mutation copy it.
  private var source: StateAccess<Value>?
  private var hasHadWriter: Bool = false
  private weak var lastWriter: AnyObject?
  /// Whether a `save` was refused, and so goes on in the belief that it saves.
  private var hasRefusedWriter: Bool = false
  private var status: FileStatus

  /// Reads the file now. If there is none, or it cannot be used, ``value`` is the default.
  ///
  /// - Parameters:
  ///   - url: The file. Its folder is made at the first write.
  ///   - defaultValue: The value of a first launch. A key that the file lacks is taken from it too.
  ///   - itemDefaults: One sample value for each type that `defaultValue` cannot give defaults for,
  ///     such as the items of a collection. A stored value of that type takes its missing keys
  ///     from the sample, except for `id`.
  ///   - version: Your number for the shape of the value. A file with a greater one is left alone.
  ///   - migrations: The steps from earlier versions. A version that only added keys needs none.
  ///   - lastWriterWins: Whether to write over what another process has saved, with no copy. It suits
  ///     what costs little to lose, such as where the user is.
  ///   - clock: The clock that spaces the writes apart. In a test, pass a `TestClock`.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init(
    _ url: URL, default defaultValue: Value, itemDefaults: [any Codable & Sendable] = [],
    version: Int = 1, migrations: [FileMigration] = [], lastWriterWins: Bool = false,
    clock: any Clock<Duration> = ContinuousClock(), fileID: StaticString = #fileID,
    line: Int = #line
  ) {
    (self.url, site, pacer) = (url, CallSite(fileID, line), SavePacer(clock: clock))
    let format = FileFormat(
      defaultValue: defaultValue, itemDefaults: itemDefaults, version: version,
      migrations: migrations)
    if !format.usesEveryMigration {
      site.report(
        "A migration never runs, as it repeats another's version or is not below \(version).",
        remedy: "Give each one the version that it reads, and raise the file's `version:`.")
    }
    let first = FileKeeper(Disk(url), format: format, lastWriterWins: lastWriterWins)
    (value, status, keeper) = (first.openedValue ?? defaultValue, first.status, KeeperQueue(first))
    if first.isOfAnotherShape, let notice = status.notice {
      site.report(
        "\(notice)",
        remedy:
          "If you added a property to an item, pass one item in `itemDefaults:`. For any other "
          + "change of the type, raise `version:` and add a migration.", error: notice)
    }
    pacer.save = { [weak self] in await self?.saveInBackground() }
  }

  /// What has gone wrong, to show to the user, if any. Reading it is tracked by Observation.
  ///
  /// A failure to write stays until a write succeeds, and a problem in reading until ``reload()``.
  public var problem: SavedFileProblem? {
    signal.track()
    return failure ?? status.notice
  }

  /// The files beside this one that hold changes which conflicted with it, from any launch.
  ///
  /// Each stays until someone removes it. Reading this lists the folder, and is not tracked by
  /// Observation.
  public var conflictCopies: [URL] { Copies(of: Disk(url)).conflicts }

  /// Writes the newest value now, and blocks until it is on disk. Do not call it in a reducer.
  ///
  /// - Throws: A ``SavedFileProblem``, if the value could not be put in the file.
  public func flush() throws {
    if !hasHadWriter, problem?.blocksSaving != true {
      site.report(
        "Nothing saves to \(url.path), so `flush()` writes nothing.",
        remedy: "Call `store.save(_:to:)`, and keep its token.")
    }
    if source != nil || pacer.hasChanges || pacer.isSaving { saveNow(evenIfUnchanged: true) }
    if let failure { throw failure }
  }

  /// Reads the file again, and returns its value.
  ///
  /// Use it after the file could not be read, or another program has changed it. Put the result in
  /// your state at once, or the next change saves the old state over it, and the file is kept as
  /// a copy.
  ///
  /// Unsaved changes are saved first, beside the file if it has changed. If the file has been
  /// removed, the value stays as it is.
  ///
  /// - Throws: A ``SavedFileProblem``, if the changes cannot be saved or the file gives no value.
  public func reload() throws -> Value {
    savePending()
    if let failure = status.failure, failure.kind == .notSaved { throw failure }
    let reopened = try keeper.now { keeper in
      try keeper.reopen()
      value = keeper.openedValue ?? value
    }
    pacer.forgetChanges()
    show(reopened)
    return value
  }

  /// Resolves a conflict in this app's favour: it keeps a copy of the file, and then writes over
  /// it.
  ///
  /// - Throws: A ``SavedFileProblem``, if that fails, or the file is newer or cannot be read.
  public func overwrite() throws {
    if let failure, failure.kind == .secondWriter { throw failure }
    if let source { value = source.readAfterQueuedWrites() }
    finishSave(try keeper.now { try $0.overwrite(with: value) })
  }

  /// Makes `source` the file's one writer, unless it has one. Returns how to stop.
  func attach(_ source: StateAccess<Value>, of writer: AnyObject) -> (@MainActor () -> Void)? {
    let release = Writers.claim(Disk(url).target) { [self] in
      if source.canRead() { savePending() }
    }
    defer { signal.fire() }
    hasRefusedWriter = release == nil
    guard let release else { return nil }
    if writer !== lastWriter {
      keeper.soon { [start = source.read(), isFirst = !hasHadWriter] in
        $0.noteWriter(startingFrom: start, isFirst: isFirst)
      }
    }
    (self.source, hasHadWriter, lastWriter) = (source, true, writer)
    return { [self] in
      savePending()
      self.source = nil
      release()
      if hasRefusedWriter { signal.fire() }
    }
  }

  /// Once a refused writer has gone, another that is still at work leaves nothing to warn of.
  func forgetRefusal() {
    if source != nil { hasRefusedWriter = false }
  }

  func noteChange() { pacer.noteChange() }

  private var failure: SavedFileProblem? {
    hasRefusedWriter && source == nil ? SavedFileProblem(.secondWriter, url) : status.failure
  }

  private func savePending() {
    if pacer.hasChanges || source?.hasUnheardChanges() == true {
      saveNow(evenIfUnchanged: false)
    } else if pacer.isSaving {
      finishSave(keeper.now { _ in })
    }
  }

  private func saveNow(evenIfUnchanged: Bool) {
    pacer.beginSave()
    if let source { value = source.readAfterQueuedWrites() }
    finishSave(keeper.now { $0.save(value, evenIfUnchanged: evenIfUnchanged) })
  }

  private func saveInBackground() async {
    pacer.beginSave()
    if let source { value = source.read() }
    let saved = await withCheckedContinuation { continuation in
      keeper.soon { [value] keeper in
        keeper.save(value, evenIfUnchanged: false)
        continuation.resume(returning: keeper.status)
      }
    }
    // Otherwise a flush has overtaken it, and has the later word.
    if pacer.isSaving { finishSave(saved) }
  }

  private func finishSave(_ new: FileStatus) {
    let old = status
    pacer.endSave(isRetryNeeded: new.failure != nil && new.failure?.kind != .changedElsewhere)
    show(new)
    if let failure = new.failure, failure != old.failure {
      site.report("\(failure)", remedy: "Show the file's `problem` to the user.", error: failure)
    }
    if let notice = new.notice, notice != old.notice {
      site.report("\(notice)", remedy: "Start the state from the file's `value`.", error: notice)
    }
  }

  private func show(_ new: FileStatus) {
    guard new != status else { return }
    status = new
    signal.fire()
  }
}
