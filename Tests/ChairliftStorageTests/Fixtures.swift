import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport

struct Settings: Codable, Equatable {
  struct Sound: Codable, Equatable {
    var volume = 5
    var isMuted = false
  }

  enum Theme: Codable, Equatable {
    case light
    case tinted(hue: Int)
  }

  var name = "Guest"
  var sound = Sound()
  var limit: Int? = 10
  var theme = Theme.light
  var shortcuts = ["save": "s", "quit": "q"]
  var runs: IdentifiedList<Run> = []
}

struct Run: Codable, Equatable, Identifiable {
  var id: Int
  var title = ""
  var stars: Int? = 3
}

/// One launch of an app that saves its whole state.
@MainActor
final class Launch<Value: Codable & Sendable> {
  let file: SavedFile<Value>
  let store: Store<Value, (inout Value) -> Void>
  var token: SubscriptionToken?

  init(_ file: SavedFile<Value>) {
    self.file = file
    store = Store(file.value) { (value: inout Value, edit: (inout Value) -> Void) in edit(&value) }
    token = store.save(\.self, to: file)
  }

  var problem: SavedFileProblem? { file.problem }

  func save(_ edit: @escaping (inout Value) -> Void) throws {
    store.send(edit)
    try file.flush()
  }
}

@MainActor
protocol FileSuite {
  var folder: ScratchFolder { get }
  var clock: TestClock { get }
}

extension FileSuite {
  var url: URL { folder["s.json"] }

  func open(_ url: URL? = nil) -> SavedFile<Settings> {
    SavedFile(url ?? self.url, default: Settings(), itemDefaults: [Run(id: 0)], clock: clock)
  }

  func launch(_ url: URL? = nil) -> Launch<Settings> { Launch(open(url)) }

  func store(_ value: String, version: Int = 1) throws {
    try folder.write(#"{"version": \#(version), "value": \#(value)}"#, to: "s.json")
  }

  func failure(of work: () throws -> Void) -> SavedFileProblem? {
    do { try work() } catch { return error as? SavedFileProblem }
    return nil
  }
}
