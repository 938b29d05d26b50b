import ChairliftDiagnostics
import ChairliftSupport

extension Effect {
  /// Waits on the store's clock, and delivers nothing.
  public static func sleep(
    for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    Effect(start: { context, sink in
      context.startTimer(
        until: context.runtime.time.now() + duration, site: CallSite(fileID, line), then: sink.end)
    })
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
  public func debounce(
    id: some Hashable, for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    .concat(.sleep(for: duration, fileID: fileID, line: line), self).cancellable(id: id)
  }

  /// Starts at most one effect with `id` per `duration`: the first at once, then the latest.
  ///
  /// Cancelling `id` drops the one that waits, and leaves those that have started.
  public func throttle(
    id: some Hashable, for duration: Duration, fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    let id = AnyHashable(id)
    let site = CallSite(fileID, line)
    let waitForWindow = Effect(start: { context, sink in
      guard let end = context.runtime.throttleWindows[id], context.runtime.time.now() < end else {
        return sink.end(.finished)
      }
      context.startTimer(until: end, site: site, then: sink.end)
    })
    let openWindow: Effect = .immediate { context, _ in
      let end = context.runtime.time.now() + duration
      context.runtime.throttleWindows[id] = end
      Cause.detached {
        EffectContext(runtime: context.runtime, awaited: .nothing).startTimer(
          until: end, site: site
        ) { _ in
          if context.runtime.throttleWindows[id] == end {
            context.runtime.throttleWindows[id] = nil
          }
        }
      }
    }
    return .concat(waitForWindow.cancellable(id: id), openWindow, self)
  }

  /// Says which of the two debounces is meant. In `mutate`, the wrong one would do nothing.
  @available(
    *, unavailable,
    message: "in mutate use debounce(id:for:), and in a transform debounceOutputs(for:)"
  )
  public func debounce(for duration: Duration) -> Effect { self }

  /// Says which of the two throttles is meant. In `mutate`, the wrong one would do nothing.
  @available(
    *, unavailable,
    message: "in mutate use throttle(id:for:), and in a transform throttleOutputs(for:)"
  )
  public func throttle(for duration: Duration) -> Effect { self }

  private func paced(_ policy: Pacer<Output>.Policy, _ period: Duration, site: CallSite) -> Effect {
    adapted { context, sink in
      let pacer = Pacer(policy, period, context: context, site: site, sink: sink)
      return Sink(output: pacer.receive, fail: pacer.fail, end: pacer.upstreamDidEnd)
    }
  }
}

extension EffectContext {
  @discardableResult
  func startTimer(
    until deadline: Duration, site: CallSite, then: @escaping (Ending) -> Void
  ) -> Job<Void> {
    let job = Job(
      in: self, site: site, isAwaited: awaited != .nothing, sink: Sink(output: {}, end: then))
    job.run { [time = runtime.time] in try await time.sleepUntil(deadline) }
    return job
  }
}
