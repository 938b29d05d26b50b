/// One run of a list's builders. It learns from each source what Observation does not say: which
/// sources were read, and whether one was written before Observation had begun to listen.
package final class Build {
  private static let running = ThreadLocal<Build>()

  package private(set) var sourcesRead: Set<SourceID> = []
  package private(set) var sourcesWritten: Set<SourceID> = []
  /// Whether something changed that this build or an earlier one had already read.
  package var didInvalidate: Bool = false

  package init() {}

  /// The build that is calling, if any.
  package static var current: Build? { running.value }

  @MainActor
  package func run(_ builders: () -> Void) {
    Cause.listening { Cause.detached { Self.running.withValue(self, builders) } }
  }

  package func noteRead(of source: SourceID) {
    sourcesRead.insert(source)
  }

  package func noteWrite(to source: SourceID) {
    sourcesWritten.insert(source)
    if sourcesRead.contains(source) { didInvalidate = true }
  }
}
