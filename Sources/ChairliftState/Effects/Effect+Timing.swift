import ChairliftDiagnostics
import ChairliftSupport

extension Effect {
  /// Creates an effect that waits for `duration` on the store's clock, and delivers nothing.
  public static func sleep(
    for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    wait(site: CallSite(fileID, line)) { $0.runtime.time.deadline(after: duration) }
  }

  /// Delivers `output` after each `interval` on the store's clock, until it is cancelled.
  ///
  /// The effect is long-lived. It does not drift, and ticks that were missed are not made up for.
  public static func timer(
    every interval: Duration, _ output: Output, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    repeating(output, every: interval, site: CallSite(fileID, line))
  }

  /// Delivers `value` after each `interval` on the store's clock, for you to map to your own type.
  ///
  /// For example, `.timer(every: .seconds(1), ()).map { .tick }`. The effect is long-lived, and
  /// runs until it is cancelled.
  @_disfavoredOverload
  public static func timer<Value>(
    every interval: Duration, _ value: Value, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<Value> {
    .repeating(value, every: interval, site: CallSite(fileID, line))
  }

  /// Delivers each output `duration` later.
  public func delay(
    for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    paced(.delay, duration, site: CallSite(fileID, line))
  }

  /// Delivers an output once `duration` has passed without another. It suits a reactor's transforms.
  public func debounceOutputs(
    for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    paced(.debounce, duration, site: CallSite(fileID, line))
  }

  /// Delivers at most one output per `duration`: the first at once, then the latest.
  public func throttleOutputs(
    for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    paced(.throttle, duration, site: CallSite(fileID, line))
  }

  /// Starts the effect after `duration`. A newer effect with `id` cancels it, waiting or running.
  ///
  /// - Parameters:
  ///   - id: Shared by the effects that replace one another.
  ///   - duration: How long to wait before starting.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public func debounce(
    id: some Hashable, for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    .concat(.sleep(for: duration, fileID: fileID, line: line), self).cancellable(id: id)
  }

  /// Starts at most one effect with `id` per `duration`: the first at once, then the latest.
  ///
  /// Cancelling `id` drops the effect that waits, and leaves those that have started. A
  /// `cancellable` id inside the effect is claimed at once, even if the effect then waits.
  ///
  /// - Parameters:
  ///   - id: Shared by the effects that are throttled together.
  ///   - duration: The least time between two starts.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public func throttle(
    id: some Hashable, for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    let id = AnyHashable(id)
    let site = CallSite(fileID, line)
    let waitForWindow = Effect.deferred { context in
      guard let end = context.scope.throttleWindows[id], context.runtime.time.now() < end else {
        return .none
      }
      return .wait(site: site) { _ in end }
    }
    let openWindow = Effect.immediate { context in
      let (scope, end) = (context.scope, context.runtime.time.deadline(after: duration))
      scope.throttleWindows[id] = end
      // As work of the scope, the window keeps the scope alive.
      let window = Plan([Effect.wait(site: site) { _ in end }.plan]) {
        $0.claim(scope.membership)
      }
      context.runtime.start(
        window, in: scope, awaited: .nothing,
        onEnd: { if scope.throttleWindows[id] == end { scope.throttleWindows[id] = nil } })
    }
    return .concat(waitForWindow.cancellable(id: id), openWindow, self)
  }

  /// Unavailable. Use ``debounce(id:for:fileID:line:)`` in `mutate`, and
  /// ``debounceOutputs(for:fileID:line:)`` in a transform.
  @available(
    *, unavailable,
    message: "in mutate use debounce(id:for:), and in a transform debounceOutputs(for:)"
  )
  public func debounce(for duration: Duration) -> Effect { self }

  /// Unavailable. Use ``throttle(id:for:fileID:line:)`` in `mutate`, and
  /// ``throttleOutputs(for:fileID:line:)`` in a transform.
  @available(
    *, unavailable,
    message: "in mutate use throttle(id:for:), and in a transform throttleOutputs(for:)"
  )
  public func throttle(for duration: Duration) -> Effect { self }

  private func paced(_ policy: Pacer.Policy, _ period: Duration, site: CallSite) -> Effect {
    Effect([plan]) { context in
      let pacer = Pacer(context, policy, period: period, site: site)
      (context.listener, context.pacer) = (pacer, pacer)
      return pacer
    }
  }

  private static func repeating(_ output: Output, every interval: Duration, site: CallSite)
    -> Effect
  {
    guard interval > .zero else {
      return immediate { _ in
        site.report(
          "A timer's interval is \(interval), so it does not run.",
          remedy: "Give it an interval that is longer than zero.")
      }
    }
    return activity(site: site) { activity, _ in
      let time = activity.context.runtime.time
      var due = time.deadline(after: interval)
      activity.run { [weak activity] in
        while true {
          try await time.sleepUntil(due)
          try Task.checkCancellation()
          activity?.send(output)
          due += interval.asWait
          if due <= time.now() { due = time.deadline(after: interval) }
        }
      }
    }
    .longLived()
  }

  private static func wait(
    site: CallSite, until deadline: @escaping (EffectContext) -> Duration
  ) -> Effect {
    activity(site: site, isTimer: true) { activity, _ in
      let (time, deadline) = (activity.context.runtime.time, deadline(activity.context))
      activity.run { try await time.sleepUntil(deadline) }
    }
  }
}
