/// A report of misuse, or of an error that nothing handled.
public struct Diagnostic: Sendable, CustomStringConvertible {
  /// What happened.
  public let problem: String
  /// How to fix it.
  public let remedy: String
  /// The file of the code to fix, as `Module/File.swift`.
  public let fileID: String
  /// The line of the code to fix.
  public let line: Int
  /// The unhandled error, if that is what happened.
  public let error: (any Error)?

  /// The whole report on one line.
  public var description: String { "\(fileID):\(line): \(problem) \(remedy)" }
}
