import ChairliftDiagnostics

extension Effect where Output: Sendable {
  /// Feeds a callback effect from any thread. Calls from one thread arrive in order.
  public struct Emitter: Sendable {
    fileprivate enum Event: Sendable {
      case output(Output)
      case end((any Error)?)
    }

    fileprivate let mailbox: Mailbox<Event>

    /// Delivers an output, unless the effect has ended.
    public func send(_ output: Output) {
      mailbox.post(.output(output))
    }

    /// Ends the effect, with an error if there was one.
    public func finish(throwing error: (any Error)? = nil) {
      mailbox.post(.end(error), isLast: true)
    }
  }

  /// Creates an effect from a delegate, a Combine publisher, an RxSwift observable or any other
  /// callback.
  ///
  /// `start` is called synchronously when the effect starts, so no event is missed. If the effect
  /// never finishes, mark it ``longLived()``.
  ///
  /// - Parameters:
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - start: Subscribes to the source, and feeds the emitter. It returns a closure that
  ///     unsubscribes, which runs once, on the main actor, when the effect ends for any reason.
  public static func callback(
    fileID: StaticString = #fileID, line: Int = #line,
    _ start: @escaping (Emitter) -> @MainActor () -> Void
  ) -> Effect {
    callback(buffering: .unbounded, fileID: fileID, line: line, start)
  }

  /// Creates an effect from a callback that may emit faster than the store can follow.
  ///
  /// If the effect never finishes, mark it ``longLived()``.
  ///
  /// - Parameters:
  ///   - buffering: Which outputs to keep while they wait for the main actor, such as
  ///     `.bufferingNewest(1)` for progress. At least one is kept, and the ending is never dropped.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - start: Subscribes to the source, and feeds the emitter. It returns a closure that
  ///     unsubscribes, which runs once, on the main actor, when the effect ends for any reason.
  public static func callback(
    buffering: AsyncStream<Output>.Continuation.BufferingPolicy, fileID: StaticString = #fileID,
    line: Int = #line, _ start: @escaping (Emitter) -> @MainActor () -> Void
  ) -> Effect {
    let capacity: Mailbox<Emitter.Event>.Capacity =
      switch buffering {
      case .bufferingOldest(let limit): .oldest(limit)
      case .bufferingNewest(let limit): .newest(limit)
      default: .unlimited
      }
    return activity(site: CallSite(fileID, line)) { activity, job in
      let mailbox = Mailbox(for: activity.context.runtime, capacity: capacity) {
        [weak activity] event in
        switch event {
        case .output(let output): activity?.send(output)
        case .end(let error): activity?.complete(throwing: error)
        }
      }
      let teardown = start(Emitter(mailbox: mailbox))
      job.teardown = {
        mailbox.close()
        teardown()
      }
      // What `start` emitted needed no waiting, so it is in the state when `send` returns. But a
      // callback that fails at once and is retried at once must let other work in now and then.
      if !activity.context.launch.generation.isMultiple(of: burstLimit) { mailbox.deliverWaiting() }
    }
  }
}
