import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport
import Testing

/// Edits, launches and mishaps in any order. No text that a person gave the file may ever be lost.
@MainActor
struct FileWalkTests: FileSuite {
  let folder: ScratchFolder
  let clock = TestClock()

  init() throws { folder = try ScratchFolder() }

  /// Version 0 held only a name.
  func open() -> SavedFile<Settings> {
    let migration = FileMigration(from: 0, default: "") { Settings(name: $0) }
    return SavedFile(
      url, default: Settings(), itemDefaults: [Run(id: 0)], migrations: [migration], clock: clock)
  }

  @Test(arguments: 0..<12) func nothingIsLost(seed: Int) async throws {
    var random = SeededRandom(seed: seed)
    func everything() throws -> String { try folder.names.map(folder.text).joined() }

    _ = try await reports {
      var (app, given) = (Launch(open()), [String]())
      for step in 0..<50 {
        let text = "<\(step)>"
        switch random.below(10) {
        case 0...2:
          // Until something else is in a newer file's place, the app knows that it cannot save.
          guard app.problem?.kind != .newer else { continue }
          app.store.send { $0.runs.append(Run(id: step, title: text)) }
          given.append(text)
        case 3: await clock.advance(by: .milliseconds(random.below(900)))
        case 4:
          if failure(of: app.file.flush) == nil { #expect(open().value == app.store.state) }
        case 5:
          if random.chance(50) {
            try? app.file.overwrite()
          } else if let value = try? app.file.reload() {
            app.store.send { $0 = value }
          }
        case 6:
          // Another program writes. It takes on the duty to keep what it replaces.
          let replaced = (try? folder.text(of: "s.json")) ?? ""
          try folder.write(replaced, to: "replaced-\(step)")
          let forms = [
            #"{"version": 1, "value": {"name": "\#(text)"}}"#, "{ \(text)",
            #"{"version": 1, "value": {"unknown": "\#(text)"}}"#,
            #"{"version": 0, "value": "\#(text)"}"#,
            #"{"version": 1, "value": {"runs": [{"id": -1}, {"id": -1, "title": "\#(text)"}]}}"#,
            #"{"version": 2, "value": "\#(text)"}"#,
          ]
          try folder.write(try #require(forms.randomElement(using: &random)), to: "s.json")
          given.append(text)
        case 7:
          let second = Launch(open())
          #expect(failure { try second.save { $0.name = "second" } }?.kind == .secondWriter)
        default:
          app.token = nil
          let stored = try everything()
          #expect(given.filter { !stored.contains($0) } == [], "step \(step)")
          app = Launch(open())
        }
      }
      app.token = nil
    }
  }
}
