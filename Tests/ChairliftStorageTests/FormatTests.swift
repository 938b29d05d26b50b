import Chairlift
import ChairliftStorage
import ChairliftTesting
import Foundation
import TestSupport
import Testing

@MainActor
struct FormatTests: FileSuite {
  let folder: ScratchFolder
  let clock = TestClock()

  init() throws { folder = try ScratchFolder() }

  @Test func aLackingKeyTakesItsDefaultAtAnyDepth() throws {
    try store(#"{"name": "Ada", "sound": {"isMuted": true}, "runs": [{"id": 1}]}"#)
    let file = open()
    #expect(file.value == Settings(name: "Ada", sound: .init(isMuted: true), runs: [Run(id: 1)]))
    #expect(file.problem == nil)
  }

  @Test func whatTheUserRemovedDoesNotComeBackFromTheDefault() throws {
    let wanted = Settings(
      limit: nil, theme: .tinted(hue: 3), shortcuts: ["quit": "x"], runs: [Run(id: 1, stars: nil)])
    try launch().save { $0 = wanted }
    #expect(open().value == wanted)
  }

  @Test func aTypeThatDecodesItselfKeepsItsOwnAnswers() throws {
    struct Account: Codable {
      enum CodingKeys: String, CodingKey {
        case name = "full_name"
        case user, nickname
      }
      var name = "Guest"
      var nickname: String? = "you"

      init() {}

      init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        name =
          try fields.decodeIfPresent(String.self, forKey: .name)
          ?? fields.decode(String.self, forKey: .user)
        nickname = try fields.decodeIfPresent(String.self, forKey: .nickname)
      }

      func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(name, forKey: .name)
        if let nickname { try fields.encode(nickname, forKey: .nickname) }
      }
    }
    try store(#"{"user": "Ada"}"#)
    let account = SavedFile(url, default: Account()).value
    #expect(account.name == "Ada" && account.nickname == nil)
  }

  @Test func aTypeThatTriesOneKeyAndThenAnotherReadsWhatItWrote() throws {
    enum Repeat: Codable, Equatable {
      enum CodingKeys: CodingKey { case days, weekday }
      case days(Int)
      case weekday(String)

      init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        self =
          try (try? .days(fields.decode(Int.self, forKey: .days)))
          ?? .weekday(fields.decode(String.self, forKey: .weekday))
      }

      func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        switch self {
        case .days(let days): try fields.encode(days, forKey: .days)
        case .weekday(let day): try fields.encode(day, forKey: .weekday)
        }
      }
    }
    struct Plan: Codable {
      var rule = Repeat.days(1)
      var added = 7
    }
    try store(#"{"rule": {"weekday": "Mon"}}"#)
    let plan = SavedFile(url, default: Plan()).value
    #expect(plan.rule == .weekday("Mon") && plan.added == 7)
  }

  @Test func aTypeThatExpectsNoNullReadsWhatItWrote() throws {
    struct Card: Codable {
      var note: String? = "hello"

      init() {}

      init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        note = fields.contains(.note) ? try fields.decode(String.self, forKey: .note) : nil
      }
    }
    try Launch(SavedFile(url, default: Card())).save { $0.note = nil }
    let file = SavedFile(url, default: Card())
    #expect(file.value.note == nil && file.problem == nil)
  }

  @Test func aValueThatWouldNotReadBackIsNotWritten() async throws {
    _ = await reports {
      let app = Launch(SavedFile<[Decimal]>(url, default: [], clock: clock))
      let problem = failure { try app.save { $0 = [.nan] } }
      #expect(problem?.description.contains(#""value[0]" is not a number"#) == true)
    }
    #expect(folder.names.isEmpty)
  }

  @Test func aWrappedValueTakesItsDefaultsToo() throws {
    try store(#"{"volume": 1}"#)
    #expect(SavedFile<Settings.Sound?>(url, default: .init()).value == .init(volume: 1))
    try store("null")
    #expect(SavedFile<Settings.Sound?>(url, default: .init()).value == nil)
  }

  struct Everything: Codable, Equatable {
    var text = "“Ünï” 🎿 \u{0}\n\\ /"
    var numbers = [0.1, -1e300, .infinity]
    var large = UInt64.max
    var date = Date(timeIntervalSince1970: 1_800_000_000.123)
    var link = URL(string: "https://example.com/a?b=c")
    var bytes = Data([0, 255])
    var grid: [[Int?]] = [[1, nil], []]
    var byNumber = [7: Run(id: 7, stars: nil)]
    var theme = Settings.Theme.tinted(hue: 9)
    var routes: Routes<Settings.Theme> = [.light, .tinted(hue: 1)]
  }

  /// The sample was written by the first release that could. Never change it.
  @Test func theFirstFormatOpensWholeAndIsStillWritten() throws {
    try Data(contentsOf: storedFile("saved-file-1.json")).write(to: url)
    #expect(SavedFile<Everything?>(url, default: nil).value == Everything())
    try Launch(SavedFile(folder["new.json"], default: Everything())).save { _ in }
    #expect(try folder.text(of: "new.json") == folder.text(of: "s.json"))
  }

  @Test func aNumberThatJSONLacksDoesNotStopSaving() throws {
    try Launch(SavedFile(url, default: 0.0)).save { $0 = .nan }
    #expect(SavedFile(url, default: 0.0).value.isNaN)
  }

  @Test(arguments: [
    "\u{FEFF}{\"version\":1,\"value\":{\"name\":\"Ada\"}}",
    "\r\n{\r\n\t\"value\" : { \"name\": \"\\u0041da\" },\r\n\t\"version\": 1.0\r\n}\r\n\r\n",
    #"{"note": "mine", "version": 1, "value": {"colour": [1], "name": "Ada"}}"#,
  ])
  func aFileEditedByHandReadsTheSame(text: String) throws {
    try folder.write(text, to: "s.json")
    let file = open()
    #expect(file.value == Settings(name: "Ada") && file.problem == nil)
  }

  @Test(arguments: [
    ("", "it is empty"),
    ("[]", "the top level is not valid"),
    (#"{"value": {}}"#, #"the key "version" is missing"#),
    (#"{"version": 1}"#, #"the key "value" is missing"#),
    (#"{"version": 1.5, "value": {}}"#, #""version" is not valid"#),
    (#"{"version": 1, "value": {"name": 3}}"#, #""value.name" is not valid"#),
    (#"{"version": 1, "value": {"name": null}}"#, #""value.name" has no value"#),
    (#"{"version": 1, "value": {"sound": {"volume": 2.5}}}"#, #""value.sound.volume""#),
    (#"{"version": 1, "value": {"runs": [{"id": 1}, {}]}}"#, #""value.runs[1].id" is missing"#),
    ("{\n\"version\": 1,\n\"value\": {“name”: 1}\n}", "line 3"),
    ("\u{FEFF}{\r\"version\": 1,\r\nx}", "line 3"),
    (#"{"version": 1, "value": {"name": "C:\Users"}}"#, #""value.name" is not valid"#),
    (#"{"version": 1, "value": {"na"#, "end of file"),
    (String(repeating: "[", count: 600), "not JSON"),
  ])
  func aFileThatDoesNotDecodeSaysWhere(text: String, cause: String) throws {
    try folder.write(text, to: "s.json")
    let file = open()
    let problem = try #require(file.problem)
    #expect(file.value == Settings() && problem.kind == .damaged)
    #expect(problem.description.contains(cause) && problem.description.hasPrefix(url.path))
    #expect(try problem.copy == folder["s.kept-1.json"] && folder.text(of: "s.kept-1.json") == text)
  }

  struct First: Codable {
    var user = "nobody"
    var loudness = 50
  }

  struct Second: Codable {
    var name = ""
    var loudness = 0
  }

  func openFourthVersion() -> SavedFile<Settings> {
    SavedFile(
      url, default: Settings(), version: 4,
      migrations: [
        FileMigration(from: 3, default: Second()) { old in
          guard old.loudness >= 0 else { throw CancellationError() }
          return Settings(name: old.name, sound: .init(volume: old.loudness / 10))
        },
        FileMigration(from: 1, default: First()) { Second(name: $0.user, loudness: $0.loudness) },
      ], clock: clock)
  }

  @Test func migrationsRunInOrderFromTheFilesVersion() throws {
    try store(#"{"user": "Ada"}"#)
    #expect(openFourthVersion().value == Settings(name: "Ada"))
    try store(#"{"name": "Bo", "loudness": 70}"#, version: 2)
    let old = try folder.text(of: "s.json")
    try Launch(openFourthVersion()).save { _ in }
    #expect(try folder.text(of: "s.json").contains(#""version" : 4"#))
    #expect(openFourthVersion().value == Settings(name: "Bo", sound: .init(volume: 7)))
    #expect(try folder.text(of: "s.kept-1.json") == old)
  }

  @Test func aMigrationThatFailsKeepsTheFile() throws {
    try store(#"{"loudness": -1}"#)
    #expect(Launch(openFourthVersion()).problem?.copy == folder["s.kept-1.json"])
  }

  @Test func aMigrationThatCannotRunIsReported() async {
    let reports = await reports {
      _ = SavedFile(url, default: 0, migrations: [FileMigration(from: 1, default: 0) { $0 }])
    }
    #expect(reports.map(\.line) == [#line - 2])
  }

  @Test func routesRestoreAsFarAsTheyDecode() throws {
    let entries = ["light", "dark", "light"].map {
      #"{"route": {"\#($0)": {}}, "isPresented": false}"#
    }
    try store("[\(entries.joined(separator: ","))]")
    let file = SavedFile(url, default: Routes<Settings.Theme>())
    #expect(file.value == [.light] && file.problem == nil)
  }
}
