import Chairlift
import ChairliftStorage
import Foundation
import TestSupport

extension Soak {
  /// Kills a process at a random moment of its saving. The file must open, with all that was flushed.
  static var kills: Soak {
    Soak(name: "kills", steps: 1000, slackInKibibytes: 3072) {
      { steps, random in
        let folder = try ScratchFolder()
        let url = folder["ledger.json"]
        for _ in 0..<steps {
          let flushed = try Victim.run(savingTo: url, killedAfterMicroseconds: random.below(20_000))
          let file = SavedFile(url, default: Ledger())
          try require(file.problem == nil, "\(file.problem as Any)")
          try require(file.value.count >= flushed, "\(flushed) was flushed, and not kept")
          try require(file.value.isWhole, "the file mixes two values")
        }
        try require(folder.names.count { $0.hasSuffix(".json") } == 1, "\(folder.names) were made")
      }
    }
  }
}

private struct Ledger: Codable {
  var count = 0
  var pages: [String] = []

  var isWhole: Bool { pages == Self.pages(for: count) }

  /// Few values and many bytes, so that most of the time goes to the write itself.
  static func pages(for count: Int) -> [String] {
    Array(repeating: String(repeating: "\(count) ", count: 1000), count: count % 8)
  }
}

/// This program again, as the process that saves.
@MainActor
enum Victim {
  private static let flag = "--save-until-killed"

  static func runIfAsked() async throws {
    guard let path = CommandLine.arguments.drop(while: { $0 != flag }).dropFirst().first else {
      return
    }
    let file = SavedFile(URL(filePath: path), default: Ledger())
    let store = Store(file.value) { (ledger: inout Ledger, count: Int) in
      ledger = Ledger(count: count, pages: Ledger.pages(for: count))
    }
    let token = store.save(\.self, to: file)
    defer { token.cancel() }
    while true {
      store.send(store.count + 1)
      // A flush then races with a write in the background.
      await Task.yield()
      store.send(store.count + 1)
      try file.flush()
      print(store.count)
      fflush(nil)
    }
  }

  /// Waits for its first flush, and then a while. Returns the last count that it said was flushed.
  fileprivate static func run(savingTo url: URL, killedAfterMicroseconds wait: Int) throws -> Int {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = Bundle.main.executableURL
    (process.arguments, process.standardOutput) = ([flag, url.path], pipe)
    try process.run()
    var output = pipe.fileHandleForReading.availableData
    usleep(UInt32(wait))
    kill(process.processIdentifier, SIGKILL)
    output += pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    try pipe.fileHandleForReading.close()
    try require(process.terminationStatus == SIGKILL, "the writer ended by itself")
    let last = String(decoding: output, as: UTF8.self).split(separator: "\n").last
    return last.flatMap { Int($0) } ?? .max
  }
}
