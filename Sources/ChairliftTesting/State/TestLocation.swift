// STANDALONE is the copy of this module for programs that run outside a test runner.
#if canImport(Testing) && !STANDALONE
private import Testing
#endif
#if canImport(XCTest) && !STANDALONE
private import XCTest
#endif

/// A line of a test, at which a failure is recorded with whichever framework is running.
struct TestLocation {
  let fileID: StaticString
  let filePath: StaticString
  let line: Int

  static var isInSwiftTesting: Bool {
    #if canImport(Testing) && !STANDALONE
    Test.current != nil
    #else
    false
    #endif
  }

  func fail(_ headline: String, _ details: [String] = []) {
    let message = ([headline] + details).joined(separator: "\n  ")
    #if canImport(Testing) && !STANDALONE
    if Self.isInSwiftTesting {
      let location = SourceLocation(
        fileID: "\(fileID)", filePath: "\(filePath)", line: line, column: 1)
      Issue.record(Comment(rawValue: message), sourceLocation: location)
      return
    }
    #endif
    #if canImport(XCTest) && !STANDALONE
    XCTFail(message, file: filePath, line: UInt(line))
    #else
    preconditionFailure(message, file: filePath, line: UInt(line))
    #endif
  }
}
