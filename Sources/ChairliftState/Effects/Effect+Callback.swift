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
      mailbox.post(.end(error))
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
    Effect(start: { context, sink in
      let job = Job(
        in: context, site: CallSite(fileID, line), isAwaited: context.awaited == .everything,
        sink: sink)
      let mailbox = Mailbox<Emitter.Event> { [weak job] event in
        switch event {
        case .output(let output): job?.send(output)
        case .end(let error): job?.finish(throwing: error)
        }
      }
      job.teardown = start(Emitter(mailbox: mailbox))
      // What `start` emitted needed no waiting, so it is in the state when `send` returns.
      mailbox.deliver()
    })
  }
}
