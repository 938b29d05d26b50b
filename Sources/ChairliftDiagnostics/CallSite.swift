/// A line of the client's code, kept so that a later report can point at it.
package struct CallSite: Sendable, CustomStringConvertible {
  private let fileID: StaticString
  private let line: Int

  package init(_ fileID: StaticString, _ line: Int) {
    self.fileID = fileID
    self.line = line
  }

  package var description: String { "\(fileID):\(line)" }

  package func report(_ problem: String, remedy: String, error: (any Error)? = nil) {
    Diagnostics.report(
      Diagnostic(problem: problem, remedy: remedy, fileID: "\(fileID)", line: line, error: error))
  }
}
