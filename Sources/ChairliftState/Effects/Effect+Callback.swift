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

  /// Bridges a delegate, a Combine publisher, an RxSwift observable or any other callback.
  ///
  /// `start` runs within the action's turn, so no event is missed. The closure that it returns
  /// runs once, on the main actor, when the effect ends for any reason. Mark an effect that never
  /// finishes ``longLived()``.
  public static func callback(
    fileID: StaticString = #fileID, line: Int = #line,
    _ start: @escaping (Emitter) -> @MainActor () -> Void
  ) -> Effect {
    callback(buffering: .unbounded, fileID: fileID, line: line, start)
  }

  /// Bridges a callback that may emit faster than the store can follow.
  ///
  /// `buffering` says which outputs to keep while they wait for the main actor, such as
  /// `.bufferingNewest(1)` for a progress. At least one is kept, and the ending is never dropped.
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
