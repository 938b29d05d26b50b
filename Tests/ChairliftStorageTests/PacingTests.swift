import Chairlift
import ChairliftStorage
import ChairliftSupport
import ChairliftTesting
import Foundation
import TestSupport
import Testing

/// In order, as going to the background saves every file of the process.
@MainActor @Suite(.serialized)
struct PacingTests: FileSuite {
  let folder: ScratchFolder
  let clock = TestClock()

  init() throws { folder = try ScratchFolder() }

  /// Notes each encoding, and whether it was on the main actor.
  struct Probe: Codable {
    static let encodings = Locked<[(number: Int, isOnMain: Bool)]>([])
    var number = 0

    func encode(to encoder: any Encoder) throws {
      Self.encodings.withLock { $0.append((number, MainQueue.isCurrent)) }
      try ["number": number].encode(to: encoder)
    }
  }

  @Test func writesArePacedAndOffTheMainActor() async throws {
    let app = Launch(SavedFile(url, default: Probe(), clock: clock))
    await clock.advance(by: .seconds(1))
    Probe.encodings.withLock { $0 = [] }
    for number in 1...12 {
      app.store.send { $0.number = number }
      await clock.advance(by: .milliseconds(110))
    }
    await clock.advance(by: .seconds(5))
    let encodings = Probe.encodings.withLock { $0 }
    #expect(encodings.map(\.number) == [1, 5, 10, 12] && !encodings.contains { $0.isOnMain })
    #expect(try folder.text(of: "s.json").contains("12"))
  }

  @Test func savingMakesNoMutationCopyTheState() async {
    let app = Launch(SavedFile(url, default: Array(0..<100), clock: clock))
    func address() -> Int { app.store.state.withUnsafeBytes { Int(bitPattern: $0.baseAddress) } }
    app.store.send { $0[0] = 1 }
    let first = address()
    app.store.send { $0[0] = 2 }
    #expect(address() == first)
  }

  @Test func whatIsPendingIsWrittenInTheBackgroundAndWhenTheTokenGoes() {
    let app = launch()
    app.store.send { $0.name = "Ada" }
    NotificationCenter.default.post(
      name: .init("UIApplicationDidEnterBackgroundNotification"), object: nil)
    #expect(open().value.name == "Ada")
    app.store.send { $0.name = "Bo" }
    app.token = nil
    app.store.send { $0.name = "Cy" }
    #expect(open().value.name == "Bo" && app.file.value.name == "Bo")
  }

  @Test func theTokenMayGoInTheMiddleOfAMutation() {
    let app = launch()
    app.store.send { [unowned app] in (app.token, $0.name) = (nil, "Ada") }
    #expect(open().value.name == "Ada")
  }

  /// An exit does the same, and can come at either moment.
  @Test func theEndMayComeBeforeTheSaverHasHeardOrInAReducer() async {
    func end() {
      NotificationCenter.default.post(
        name: .init("UIApplicationDidEnterBackgroundNotification"), object: nil)
    }
    let store = Store(Settings()) { (settings: inout Settings, name: String) in
      settings.name = name
      if name == "Bo" { end() }
    }
    let tokens = [
      store.subscribe { if $0.name == "Ada" { end() } }, store.save(\.self, to: open()),
    ]
    await clock.advance(by: .seconds(1))
    for name in ["Ada", "Bo"] { store.send(name) }
    #expect(open().value.name == "Ada")
    withExtendedLifetime(tokens) {}
  }

  @Test func theTokenKeepsNoStoreAliveAndOutlivesIt() {
    var app: Launch? = launch()
    let token = app?.token
    weak let store = app?.store
    store?.send { $0.name = "Ada" }
    app = nil
    #expect(store == nil)
    token?.cancel()
    #expect(open().value.name == "Ada")
  }

  @Test func aViewModelsQueuedWritesAreSaved() async throws {
    let (file, model) = (open(), ViewModel(Settings(), clock: clock))
    let token = model.save(\.self, to: file)
    model.setState { $0.name = "Ada" }
    try file.flush()
    #expect(open().value.name == "Ada")
    await model.settled()
    await clock.advance(by: .seconds(5))
    model.setState { $0.name = "Bo" }
    token.cancel()
    #expect(open().value.name == "Bo")
  }

  @Test func anyHolderCanBeSaved() {
    let value = ObservedValue(Settings())
    let token = value.save(\.self, to: open())
    value.set(Settings(name: "Ada"))
    token.cancel()
    #expect(open().value.name == "Ada")
  }

  @Test func aFailedWriteIsShownReportedOnceAndTriedAgain() async throws {
    let reports = try await reports {
      let app = launch(folder["inner/s.json"])
      let list = HeadlessList(Screen("", showing: Element.text(app.problem == nil ? "ok" : "bad")))
      try folder.write("in the way", to: "inner")
      app.store.send { $0.name = "Ada" }
      await clock.advance(by: .seconds(20))
      list.flush()
      #expect(list.visibleText.joined().contains("bad"))
      try FileManager.default.removeItem(at: folder["inner"])
      await clock.advance(by: .seconds(30))
      list.flush()
      #expect(list.visibleText.joined().contains("ok"))
    }
    #expect(reports.count == 1 && open(folder["inner/s.json"]).value.name == "Ada")
  }
}
