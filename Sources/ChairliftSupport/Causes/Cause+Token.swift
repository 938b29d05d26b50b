import Synchronization

extension Cause {
  /// Says that some work of a cause is still to do, until it is released.
  ///
  /// The library releases its own tokens. Only a task that the app starts is followed by reference
  /// counting: it inherits the handler's token, which is released when the last such task ends.
  package final class Token: Sendable {
    private let owner: Cause
    private let relevance: Relevance
    private let isReleased = Atomic(false)

    init(_ cause: Cause, _ relevance: Relevance) {
      owner = cause
      self.relevance = relevance
      cause.addTokens(1, relevance)
    }

    deinit {
      release()
    }

    /// Nil once released, so that work which ignores its cancellation speaks for nobody.
    package var cause: Cause? { isReleased.load(ordering: .relaxed) ? nil : owner }

    package func release() {
      if !isReleased.exchange(true, ordering: .relaxed) { owner.addTokens(-1, relevance) }
    }
  }

  private static let inherited = TaskLocal<Token?>(wrappedValue: nil)

  /// The cause of the code that is running.
  package static var current: Cause? { inherited.get()?.cause }

  /// Runs `body`, and the tasks that it starts, for the cause of `token`.
  package static func resume<Result>(_ token: Token?, _ body: () -> Result) -> Result {
    inherited.get() === token ? body() : inherited.withValue(token, operation: body)
  }

  /// Runs `body` for the caller's cause if it has one, and otherwise for that of `token`.
  package static func resume<Result>(fallingBackOn token: Token?, _ body: () -> Result) -> Result {
    current == nil ? resume(token, body) : body()
  }

  /// Runs code whose tasks are nobody's answer.
  package static func detached(_ body: () -> Void) {
    resume(nil, body)
  }
}
