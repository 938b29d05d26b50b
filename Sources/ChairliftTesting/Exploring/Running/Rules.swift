import Foundation

/// What is the same for each run of an exploration, and for its replays.
struct Rules {
  var skipped: Explorer.Checks = []
  var columns: Int = 40
  var lines: Int = 24
  var log: ((String) -> Void)?

  /// It is not buffered, so the line is out before a trap can end the process.
  static func writeToStandardError(_ line: String) {
    try? FileHandle.standardError.write(contentsOf: Data("\(line)\n".utf8))
  }

  func checks(_ check: Explorer.Checks) -> Bool { !skipped.contains(check) }
}
