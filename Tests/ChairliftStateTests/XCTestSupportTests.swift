#if os(Linux)
import ChairliftState
import ChairliftTesting
import XCTest

/// Linux's XCTest has no `XCTExpectFailure`, so the failure is caught where it is recorded.
final class XCTestSupportTests: XCTestCase {
  var caught: [Int] = []

  override func recordFailure(
    withDescription description: String, inFile file: String, atLine line: Int, expected: Bool
  ) {
    if description.contains("state: 2 → 1") || description.contains("func testTheSetUpSucceeds()") {
      return caught.append(line)
    }
    super.recordFailure(
      withDescription: description, inFile: file, atLine: line, expected: expected)
  }

  func testAWrongStateFailsAtTheCallersLine() async {
    await withTestStore(await adder()) { $0.send(1) { $0 = 2 } }
    XCTAssertEqual(caught, [#line - 1])
  }

  func testAFindingFailsAtTheCallersLine() async {
    await Explorer().check { _ in throw CancellationError() }
    XCTAssertEqual(caught, [#line - 1])
  }
}
#endif
