import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport
import Testing

/// Nothing that could not be read is ever destroyed.
@MainActor
struct ProtectionTests: FileSuite {
  let folder: ScratchFolder
  let clock = TestClock()
  let manager = FileManager.default

  init() throws { folder = try ScratchFolder() }

  @Test func aMereLaunchWritesNothing() async throws {
    _ = launch()
    #expect(folder.names.isEmpty)
    try folder.write("{oops", to: "s.json")
    for _ in 0..<2 {
      let app = launch()
      app.store.send { _ in }
      await clock.advance(by: .seconds(5))
    }
    #expect(
      try folder.names == ["s.json", "s.kept-1.json"] && folder.text(of: "s.json") == "{oops")
  }

  @Test func noKeptCopyIsEverReplaced() throws {
    for text in ["one", "two"] {
      try folder.write(text, to: "s.json")
      let app = launch()
      try app.save { $0.name = text }
      #expect(app.problem?.kind == .damaged && open().value.name == text)
    }
    #expect(try ["s.kept-1.json", "s.kept-2.json"].map(folder.text) == ["one", "two"])
  }

  @Test(arguments: [
    (#"{"nmae": "Ada"}"#, true), (#"{"runs": [{"id": 1, "colour": 2}]}"#, true),
    (#"{"runs":[{"title":"a","id":1}],   "name":"Ada"}"#, false),
  ])
  func aFileIsKeptOnlyIfItHasMoreThanWasRead(value: String, isKept: Bool) throws {
    try store(value)
    let original = try folder.text(of: "s.json")
    for count in 1...2 { try launch().save { $0.limit = count } }
    #expect(try folder.names.dropFirst().map(folder.text) == (isKept ? [original] : []))
  }

  @Test func aRepeatedIDIsNamedAndKept() throws {
    try store(#"{"runs": [{"id": 1, "title": "a"}, {"id": 1, "title": "b"}]}"#)
    let app = launch()
    #expect(app.store.state.runs.map(\.title) == ["a"] && app.problem?.kind == .partlyRead)
    #expect(app.problem?.description.contains(#""value.runs" repeats an id"#) == true)
    #expect(try folder.text(of: "s.kept-1.json") == folder.text(of: "s.json"))
  }

  @Test func aNewerFileIsLeftAlone() async throws {
    try store("[]", version: 2)
    let original = try folder.text(of: "s.json")
    let reports = await reports {
      let app = launch()
      #expect(failure { try app.save { $0.name = "Ada" } }?.kind == .newer)
      #expect(failure { _ = try app.file.reload() }?.kind == .newer)
      await clock.advance(by: .seconds(10))
    }
    #expect(try folder.names == ["s.json"] && folder.text(of: "s.json") == original)
    #expect(reports.count == 1)
  }

  /// As before a phone's first unlock. A loop of links cannot be read even by root.
  @Test func anUnreadableFileIsNoFirstLaunch() async throws {
    try launch(folder["real.json"]).save { $0.name = "Ada" }
    try manager.createSymbolicLink(atPath: url.path, withDestinationPath: "s.json")
    _ = try await reports {
      let app = launch()
      #expect(app.problem?.kind == .unreadable)
      #expect(failure { try app.save { $0.limit = 1 } }?.kind == .unreadable)
      try manager.removeItem(at: url)
      try manager.moveItem(at: folder["real.json"], to: url)
      await clock.advance(by: .seconds(60))
      #expect(open().value == Settings(name: "Ada") && app.problem?.kind == .changedElsewhere)

      let read = try app.file.reload()
      try app.save { ($0, $0.limit) = (read, 2) }
      #expect(open().value == Settings(name: "Ada", limit: 2) && app.problem == nil)
      #expect(open(folder["s.conflict-1.json"]).value == Settings(limit: 1))
    }
  }

  @Test func whatIsNotASmallFileIsRefusedUnread() throws {
    try folder.write("", to: "s.json")
    try #require(truncate(url.path, 1 << 40) == 0 && mkfifo(folder["pipe"].path, 0o600) == 0)
    let cases = [
      url: "over the limit of 250 MB", folder["pipe"]: "not an ordinary file",
      folder.url: "not an ordinary file", try #require(URL(string: "notes:a")): "not a file",
    ]
    for (url, cause) in cases {
      let problem = open(url).problem
      #expect(problem?.kind == .unreadable && problem?.description.contains(cause) == true)
    }
  }

  @Test func anotherProgramsChangesAreNotWrittenOver() async throws {
    let app = launch()
    try app.save { $0.name = "Ada" }
    try store(#"{"name": "Bo"}"#)
    _ = await reports {
      for count in 1...3 {
        #expect(failure { try app.save { $0.limit = count } }?.copy == folder["s.conflict-1.json"])
      }
    }
    #expect(open().value.name == "Bo" && folder.names.count == 2)
    #expect(open(folder["s.conflict-1.json"]).value == Settings(name: "Ada", limit: 3))
  }

  @Test func aSecondWriterIsReportedAndRefused() async throws {
    try manager.createSymbolicLink(atPath: folder["link"].path, withDestinationPath: ".")
    let first = launch(folder["new/s.json"])
    let reports = await reports {
      let second = launch(folder["link/new/s.json"])
      #expect(failure { try second.save { $0.name = "Bo" } }?.kind == .secondWriter)
      _ = second.store.save(\.self, to: first.file)
    }
    #expect(reports.count == 2 && reports[1].line == #line - 2)
    try first.save { $0.name = "Ada" }
    first.token = nil
    try launch(folder["new/s.json"]).save { $0.name += "!" }
    #expect(open(folder["new/s.json"]).value.name == "Ada!")
  }

  @Test func aRefusedWriterThatOutlivesTheFirstIsAProblem() async throws {
    let first = launch()
    _ = await reports {
      let second = Launch(first.file)
      #expect(first.problem == nil)
      first.token = nil
      #expect(failure { try second.save { $0.name = "Bo" } }?.kind == .secondWriter)
    }
  }

  @Test(arguments: [true, false])
  func aStateThatDidNotStartFromTheFileCostsNoData(isLaterWriter: Bool) async throws {
    let first = launch()
    try first.save { $0.name = "Ada" }
    first.token = nil
    let file = isLaterWriter ? first.file : open()
    let stale = ObservedValue(isLaterWriter ? Settings(limit: 1) : Settings())
    let reports = await reports { stale.save(\.self, to: file).cancel() }
    #expect(reports.count == 1 && file.problem?.kind == .replaced)
    #expect(open(folder["s.kept-1.json"]).value.name == "Ada")
  }

  @Test(arguments: [true, false]) func aReloadThatIsIgnoredCostsNoData(isIgnored: Bool) async throws
  {
    let app = launch()
    try app.save { $0.name = "Ada" }
    try store(#"{"name": "Grace"}"#)
    let reloaded = try app.file.reload()
    if !isIgnored { try app.save { $0 = reloaded } }
    try app.save { $0.sound.volume = 9 }
    #expect(app.problem == nil && folder.names.contains("s.kept-1.json") == isIgnored)
    #expect(open(isIgnored ? folder["s.kept-1.json"] : url).value.name == "Grace")
  }

  @Test(arguments: [#"[{"id": 1}]"#, #"[{"id": "1", "title": ""}]"#])
  func aFileOfAnotherShapeIsReportedWithTheRemedy(runs: String) async throws {
    try store(runs)
    let found = await reports { _ = SavedFile(url, default: [Run](), clock: clock) }
    #expect(found.map { $0.remedy.contains("itemDefaults") } == [true])
    try folder.write("{", to: "s.json")
    #expect(await reports { _ = open() }.isEmpty)
  }

  @Test func aFlushWithNoWriterIsReported() async throws {
    #expect(try await reports { try open().flush() }.map { $0.remedy.contains("save") } == [true])
  }

  @Test func aDefaultThatDiffersEachTimeIsStillKnown() async throws {
    struct Notes: Codable {
      var install = UUID()
      var tags = Set("abcdefgh".map { "\($0)" })
      var notes: [String] = []
    }
    try Launch(SavedFile(url, default: Notes())).save { $0.notes = ["mine"] }
    let file = SavedFile(url, default: Notes())
    _ = await reports { ViewModel(Notes()).save(\.self, to: file).cancel() }
    #expect(try folder.text(of: "s.kept-1.json").contains("mine"))
  }

  @Test func anAppThatAdjustsWhatItReadRaisesNoAlarm() throws {
    try launch().save { $0.limit = 1 }
    for _ in 0..<2 {
      let file = open()
      let counted = ObservedValue(Settings(limit: (file.value.limit ?? 0) + 1))
      counted.save(\.self, to: file).cancel()
      counted.set(Settings(limit: 50))
      counted.save(\.self, to: file).cancel()
    }
    let (file, late) = (open(), ObservedValue(Settings()))
    let token = late.save(\.self, to: file)
    late.set(Settings(name: "Ada", limit: file.value.limit))
    token.cancel()
    #expect(folder.names == ["s.json"] && open().value == Settings(name: "Ada", limit: 50))
  }

  @Test func aConflictCopyThatWasEditedIsNotWrittenOver() async throws {
    let app = launch()
    try store("{}")
    _ = try await reports {
      #expect(failure { try app.save { $0.name = "Ada" } } != nil)
      try folder.write("merged", to: "s.conflict-1.json")
      try folder.write("", to: "s.conflict-7.place.json")
      #expect(failure { try app.save { $0.name = "Bo" } } != nil)
    }
    #expect(app.file.conflictCopies == [1, 2].map { folder["s.conflict-\($0).json"] })
    #expect(try folder.text(of: "s.conflict-1.json") == "merged")
  }

  @Test func theLastWriterMayWinButNotOverANewerFile() async throws {
    let app = Launch(SavedFile(url, default: 0, lastWriterWins: true, clock: clock))
    try store("5")
    try app.save { $0 = 1 }
    #expect(SavedFile(url, default: 0).value == 1 && folder.names == ["s.json"])
    try store("5", version: 2)
    _ = await reports { #expect(failure { try app.save { $0 = 2 } }?.kind == .newer) }
  }

  @Test func theLastWriterKeepsNoCopyOfALongerValue() throws {
    try store("[1]")
    let app = Launch(SavedFile(url, default: [0], lastWriterWins: true, clock: clock))
    try store("[1, 2, 3]")
    try app.save { $0 = [4] }
    #expect(folder.names == ["s.json"])
  }

  @Test func aReloadNeverSwapsGoodDataForTheDefault() throws {
    let app = launch()
    try app.save { $0.name = "Ada" }
    try folder.write("", to: "s.json")
    #expect(failure { _ = try app.file.reload() }?.kind == .damaged)
    try manager.removeItem(at: url)
    #expect(try app.file.reload().name == "Ada")
  }

  @Test func aLinkStaysALinkAndAPrivateFileStaysPrivate() throws {
    try manager.createSymbolicLink(atPath: url.path, withDestinationPath: "real.json")
    try launch().save { $0.name = "Ada" }
    try manager.setAttributes([.posixPermissions: 0o600], ofItemAtPath: folder["real.json"].path)
    try folder.write("{oops", to: "real.json")
    try launch().save { $0.name = "Bo" }
    #expect(try manager.destinationOfSymbolicLink(atPath: url.path) == "real.json")
    #expect(open(folder["real.json"]).value.name == "Bo")
    for name in ["real.json", "real.kept-1.json"] {
      let mode = try manager.attributesOfItem(atPath: folder[name].path)[.posixPermissions]
      #expect(mode as? UInt == 0o600)
    }
  }

  @Test func aReadOnlyFileIsNotReplaced() async throws {
    try launch().save { $0.name = "Ada" }
    try manager.setAttributes([.posixPermissions: 0o444], ofItemAtPath: url.path)
    _ = await reports {
      #expect(failure { try launch().save { $0.name = "Bo" } }?.kind == .notSaved)
    }
    #expect(open().value.name == "Ada")
  }
}
