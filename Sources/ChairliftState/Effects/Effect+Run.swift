import ChairliftDiagnostics
import ChairliftSupport

extension Effect {
  /// Delivers the outputs of a running effect: `await send(.loaded(page))`.
  @MainActor
  public struct Send {
    fileprivate weak var activity: Activity?
    fileprivate let time: Timekeeper

    /// The store's clock, to read or to hand to a service.
    public var clock: any Clock<Duration> { time.clock }

    /// Delivers `output`, unless the effect has been cancelled or its store is gone.
    ///
    /// In a loop it suspends now and then, so that a tap or a cancellation gets through.
    public func callAsFunction(_ output: Output) async {
      activity?.send(output)
      guard activity?.isLive == true else { return await Task.yield() }
      if activity?.isDueToYield() == true { await time.yield() }
    }

    /// Waits for `duration` on the store's clock, which a test can control. Any duration is safe.
    public func sleep(for duration: Duration) async throws {
      try await time.sleep(for: duration)
    }
  }

  /// Creates an effect that runs asynchronous work on the main actor.
  ///
  /// Put heavy work in `@concurrent` functions. An error goes to the nearest ``catch(_:)``, or else
  /// is reported through `Diagnostics`.
  ///
  /// - Parameters:
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Delivers each output with `await send(output)`. The effect ends when it returns.
  public static func run(
    fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor (_ send: Send) async throws -> Void
  ) -> Effect {
    activity(site: CallSite(fileID, line)) { activity, _ in
      let send = Send(activity: activity, time: activity.context.runtime.time)
      activity.run { try await work(send) }
    }
  }

  /// Creates an effect that runs asynchronous work, and lets it read the current state.
  ///
  /// Inside a scope it reads the child's state. Once the child is removed, it gets the last one
  /// that was read.
  ///
  /// - Parameters:
  ///   - type: The type of the store's state, or of the child's inside a scope.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Delivers each output with `await send(output)`, and reads the state with `state()`.
  public static func run<State>(
    reading type: State.Type, fileID: StaticString = #fileID, line: Int = #line,
    _ work:
      @escaping @MainActor (_ send: Send, _ state: @MainActor () -> State) async throws ->
      Void
  ) -> Effect {
    deferred { context in
      guard let read = context.makeStateReader() else { return .none }
      guard read() is State else {
        let holder = context.scope.isRoot ? "store" : "scope"
        let (wanted, actual) = names(of: State.self, and: Swift.type(of: read()))
        CallSite(fileID, line).report(
          "An effect reads \(wanted), but its \(holder) holds \(actual).",
          remedy: "Pass the \(holder)'s own state type to `run(reading:)`.")
        return .none
      }
      return .run(fileID: fileID, line: line) { send in try await work(send) { read() as! State } }
    }
  }

  /// Delivers each element of an asynchronous sequence, for you to map to your own type.
  ///
  /// For example, `.sequence(ticks).map(Mutation.tick)`. Mark an endless one ``longLived()``.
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
    activity(site: CallSite(fileID, line)) { activity, job in
      let (awaited, time) = (activity.context.runtime.awaited, activity.context.runtime.time)
      let send = Send(activity: activity, time: time)
      awaited.sequenceCount += 1
      job.teardown = { awaited.sequenceCount -= 1 }
      activity.run {
        var iterator = elements.makeAsyncIterator()
        while !Task.isCancelled, let element = try await iterator.next(isolation: MainActor.shared)
        {
          awaited.backlog.noteProgress()
          await send(element)
        }
      }
    }
  }
}

extension EffectContext {
  /// Nil if the scope's child has gone. A reader stays safe to call after it, or the store, has.
  fileprivate func makeStateReader() -> (() -> Any)? {
    guard !scope.isRoot else { return { [owner = runtime.owner] in owner.currentState } }
    guard var last = scope.state else { return nil }
    return { [weak scope, lossCount = scope.lossCount] in
      if scope?.lossCount == lossCount, let current = scope?.state { last = current }
      return last
    }
  }
}
