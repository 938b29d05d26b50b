import ChairliftDiagnostics

extension Effect {
  /// Delivers one value from another holder's state, now and whenever it changes.
  ///
  /// The effect is long-lived, does not keep `holder` alive once it has started, and finishes when
  /// `holder` is freed.
  ///
  /// - Parameters:
  ///   - holder: The store, view model or observed value to follow.
  ///   - select: Picks the value from its state. A key path will do.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public static func states<State>(
    of holder: some StateHolder<State>, _ select: @escaping (State) -> Output,
    fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect where Output: Equatable {
    subscription(site: CallSite(fileID, line)) { holder.subscribe(to: select, $0) }
  }

  /// Delivers the state of another store, view model or observed value, now and after each
  /// mutation.
  ///
  /// The effect is long-lived, does not keep `holder` alive once it has started, and finishes when
  /// `holder` is freed.
  public static func states(
    of holder: some StateHolder<Output>, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    subscription(site: CallSite(fileID, line)) { holder.subscribe($0) }
  }

  /// Delivers one value from another holder's state, now and whenever it changes, for you to map.
  ///
  /// For example, `.states(of: session, \.user).map(Mutation.setUser)`. The effect is long-lived,
  /// does not keep `holder` alive once it has started, and finishes when `holder` is freed.
  ///
  /// - Parameters:
  ///   - holder: The store, view model or observed value to follow.
  ///   - select: Picks the value from its state. A key path will do.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  @_disfavoredOverload
  public static func states<State, Value: Equatable>(
    of holder: some StateHolder<State>, _ select: @escaping (State) -> Value,
    fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<Value> {
    .subscription(site: CallSite(fileID, line)) { holder.subscribe(to: select, $0) }
  }

  /// Delivers another holder's state, now and after each mutation, for you to map.
  ///
  /// For example, `.states(of: session).map(Mutation.setSession)`. The effect is long-lived, does
  /// not keep `holder` alive once it has started, and finishes when `holder` is freed.
  @_disfavoredOverload
  public static func states<State>(
    of holder: some StateHolder<State>, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<State> {
    .subscription(site: CallSite(fileID, line)) { holder.subscribe($0) }
  }

  private static func subscription(
    site: CallSite, _ subscribe: @escaping (@escaping (Output) -> Void) -> SubscriptionToken
  ) -> Effect {
    activity(site: site) { activity, job in
      // A value that a cancellation has put back is no success here either. Saying so would hurry a pacer.
      let passesCancellations = activity.context.pacer == nil
      weak var source: SubscriptionSource?
      let token = subscribe { [weak activity] value in
        let isCancellation = passesCancellations && source?.isAnnouncingCancellation == true
        activity?.send(value, kind: isCancellation ? .cancellation : .ordinary)
      }
      source = token.source
      token.whenSourceGoes { [weak activity] in
        Task { @MainActor [activity] in activity?.complete() }
      }
      job.teardown = token.cancel
    }
    .longLived()
  }
}
