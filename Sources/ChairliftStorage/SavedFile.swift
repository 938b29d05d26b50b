import ChairliftDiagnostics
import ChairliftSupport
import Foundation
import Observation

/// A value in a JSON file, which never destroys what it could not read.
///
/// Start a store from ``value``, and have it write here with `store.save(_:to:)`. The value is
/// encoded off the main actor, so under default main-actor isolation declare its types `nonisolated`.
@MainActor
public final class SavedFile<Value: Codable & Sendable>: Observable {
  /// Where the file is.
  public let url: URL
  /// What was read, or the default. Later it is the value that was last saved, or tried to be.
  public private(set) var value: Value

  private let keeper: KeeperQueue<Value>
  private let site: CallSite
  private let pacer: SavePacer
  private let signal = ChangeSignal()
  private var source: ValueSource<Value>?
  private var readingProblem: SavedFileProblem?
  private var savingProblem: SavedFileProblem?

  /// Reads the file now. If there is none, or it cannot be used, ``value`` is the default.
  ///
  /// - Parameters:
  ///   - url: The file. Its folder is made at the first write.
  ///   - defaultValue: The value of a first launch. A key that the file lacks is taken from it too.
  ///   - itemDefaults: One value of each type that is held in a collection, such as `[Todo(id: 0)]`.
  ///     An item of that type takes the keys that it lacks from it, all but `id`.
  ///   - version: Your number for the shape of the value. A file with a greater one is left alone.
  ///   - migrations: The steps from earlier versions. A version that only added keys needs none.
  ///   - clock: Paces the writes.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public init(
    _ url: URL, default defaultValue: Value, itemDefaults: [any Codable & Sendable] = [],
    version: Int = 1, migrations: [FileMigration] = [],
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
    let first = FileKeeper(Disk(url), format: format)
    (value, readingProblem, keeper) = (first.openedValue, first.problem, KeeperQueue(first))
    pacer.save = { [weak self] in await self?.saveInBackground() }
  }

  /// What the user should be told, as a ``SavedFileProblem``. Reading it is tracked by Observation.
  ///
  /// A failure to write stays until a write succeeds, and a problem in reading until ``reload()``.
  public var problem: (any Error)? {
    signal.track()
    return savingProblem ?? readingProblem
  }

  /// Returns once the newest value is on disk, and blocks until then. Do not call it in a reducer.
  ///
  /// - Throws: A ``SavedFileProblem``, if the file does not hold that value.
  public func flush() throws {
    if source != nil || pacer.hasChanges || pacer.isSaving { saveNow(evenIfUnchanged: true) }
    if let savingProblem { throw savingProblem }
  }

  /// Reads the file again, after it could not be read or another program has changed it.
  ///
  /// Put the result in your state at once, or the next change saves the old state over it. Changes
  /// that the file does not hold are first saved beside it.
  ///
  /// - Throws: A ``SavedFileProblem``, if that fails or the file still cannot be used.
  public func reload() throws -> Value {
    savePending()
    if let savingProblem, savingProblem.kind == .notSaved { throw savingProblem }
    let fresh = try keeper.reopen()
    (value, readingProblem, savingProblem) = (fresh.openedValue, fresh.problem, nil)
    pacer.forgetChanges()
    signal.fire()
    return value
  }

  /// Makes `source` the file's one writer, unless it has one. Returns how to stop.
  func attach(_ source: ValueSource<Value>) -> (@MainActor () -> Void)? {
    guard let release = Writers.claim(Disk(url).target, savePending: savePending) else {
      if self.source == nil { show(SavedFileProblem(.secondWriter, url)) }
      return nil
    }
    self.source = source
    show(nil)
    return { [self] in
      savePending()
      self.source = nil
      release()
    }
  }

  func noteChange() { pacer.noteChange() }

  private func savePending() {
    if pacer.hasChanges || source?.hasQueuedChanges() == true {
      saveNow(evenIfUnchanged: false)
    } else if pacer.isSaving {
      finishSave(keeper.finishSave())
    }
  }

  private func saveNow(evenIfUnchanged: Bool) {
    pacer.beginSave()
    if let source { value = source.readAfterQueuedChanges() }
    finishSave(keeper.saveNow(value, evenIfUnchanged: evenIfUnchanged))
  }

  private func saveInBackground() async {
    pacer.beginSave()
    if let source { value = source.read() }
    let failure = await keeper.save(value)
    // Otherwise a flush has overtaken it, and has the later word.
    if pacer.isSaving { finishSave(failure) }
  }

  private func finishSave(_ failure: SavedFileProblem?) {
    pacer.endSave(isRetryNeeded: failure != nil && failure?.kind != .changedElsewhere)
    if show(failure), let failure {
      site.report(
        failure.description, remedy: "Show the file's `problem` to the user.", error: failure)
    }
  }

  /// Returns whether it is news.
  @discardableResult
  private func show(_ failure: SavedFileProblem?) -> Bool {
    guard failure?.description != savingProblem?.description else { return false }
    savingProblem = failure
    signal.fire()
    return true
  }
}
