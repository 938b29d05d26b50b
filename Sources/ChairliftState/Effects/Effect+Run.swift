import ChairliftDiagnostics

extension Effect {
  /// Delivers the outputs of a running effect: `await send(.loaded(page))`.
  @MainActor
  public struct Send {
    fileprivate weak var job: Job<Output>?

    /// Delivers `output`, unless the effect has been cancelled or its store is gone.
    public func callAsFunction(_ output: Output) async {
      job?.send(output)
    }
  }

  /// Runs asynchronous work on the main actor. Put heavy work in `@concurrent` functions.
  ///
  /// An error goes to the nearest ``catch(_:)``, or else to the diagnostics hook.
  public static func run(
    fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor (_ send: Send) async throws -> Void
  ) -> Effect {
    Effect(start: { context, sink in
      let job = Job(
        in: context, site: CallSite(fileID, line), isAwaited: context.awaited == .everything,
        sink: sink)
      let send = Send(job: job)
      job.run { try await work(send) }
    })
  }

  /// Runs asynchronous work that can read the store's current state by calling `state()`.
  public static func run<State>(
    reading type: State.Type, fileID: StaticString = #fileID, line: Int = #line,
    _ work:
      @escaping @MainActor (_ send: Send, _ state: @MainActor () -> State) async throws ->
      Void
  ) -> Effect {
    deferred { context in
      let read = context.runtime.currentState
      guard read() is State else {
        CallSite(fileID, line).report(
          "An effect reads \(State.self), but its store holds \(Swift.type(of: read())).",
          remedy: "Pass the store's own state type to `run(reading:)`.")
        return .none
      }
      return .run(fileID: fileID, line: line) { send in try await work(send) { read() as! State } }
    }
  }

  /// Delivers each element of a sequence that you then map: `.sequence(ticks).map(Mutation.tick)`.
  @_disfavoredOverload
  public static func sequence<Elements: AsyncSequence>(
    _ elements: Elements, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<Elements.Element> {
    .iterating(elements, fileID: fileID, line: line)
  }

  /// Delivers each element of an asynchronous sequence. Mark an endless one ``longLived()``.
  public static func sequence<Elements: AsyncSequence>(
    _ elements: Elements, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect where Elements.Element == Output {
    iterating(elements, fileID: fileID, line: line)
  }

  private static func iterating<Elements: AsyncSequence>(
    _ elements: Elements, fileID: StaticString, line: Int
  ) -> Effect where Elements.Element == Output {
    run(fileID: fileID, line: line) { send in
      var iterator = elements.makeAsyncIterator()
      while !Task.isCancelled, let element = try await iterator.next(isolation: MainActor.shared) {
        await send(element)
      }
    }
  }
}
