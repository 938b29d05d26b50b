import Synchronization

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// The single place where Chairlift reports misuse and unhandled errors.
public enum Diagnostics {
  /// Receives a report, on the thread where the problem arose.
  public typealias Handler = @Sendable (Diagnostic) -> Void

  private struct Hook {
    var handler: Handler
  }

  private static let shared = Mutex(Hook(handler: writeToStandardError))
  private static let scoped = TaskLocal<Handler?>(wrappedValue: nil)

  /// The handler for the whole process. The default writes one line to standard error.
  public static var handler: Handler {
    get { shared.withLock { $0.handler } }
    set { shared.withLock { $0.handler = newValue } }
  }

  /// Runs `body`, and sends its reports to `handler` instead of the process's handler.
  ///
  /// That includes the reports of tasks that it starts. Tests that run in parallel can each have
  /// their own handler.
  public static func withHandler<Result>(
    _ handler: @escaping Handler, _ body: () throws -> Result
  ) rethrows -> Result {
    try scoped.withValue(handler, operation: body)
  }

  /// Runs an asynchronous `body`, and sends its reports to `handler` instead of the process's
  /// handler.
  ///
  /// That includes the reports of tasks that it starts.
  @MainActor
  public static func withHandler<Result: Sendable>(
    _ handler: @escaping Handler, _ body: @MainActor () async throws -> Result
  ) async rethrows -> Result {
    try await scoped.withValue(handler) { try await body() }
  }

  /// The handler that `withHandler` has set for the running code, if any.
  package static var scopedHandler: Handler? { scoped.get() }

  static func report(_ diagnostic: Diagnostic) {
    (scoped.get() ?? handler)(diagnostic)
  }

  @Sendable
  private static func writeToStandardError(_ diagnostic: Diagnostic) {
    let line = "Chairlift: \(diagnostic.description.escapingControls)\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
  }
}

extension String {
  /// An error's text may come from outside, so it must not be able to drive a terminal.
  package var escapingControls: String {
    unicodeScalars.map {
      $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0)
    }.joined()
  }
}
