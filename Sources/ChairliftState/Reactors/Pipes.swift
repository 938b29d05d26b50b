import ChairliftDiagnostics

/// Runs a reactor's transforms as effects over streams that the store feeds.
@MainActor
@usableFromInline
struct Pipes {
  private let runtime: EffectRuntime
  private let site: CallSite

  @usableFromInline
  init(runtime: EffectRuntime, fileID: StaticString, line: Int) {
    self.runtime = runtime
    site = CallSite(fileID, line)
  }

  /// Starts `transform` and returns its inlet, or nil if it changes nothing and can be bypassed.
  @usableFromInline
  func connect<Value>(
    _ transform: (Effect<Value>) -> Effect<Value>, to outlet: @escaping (Value) -> Void
  ) -> ((Value) -> Void)? {
    let site = site
    var branches: [Branch<Value>] = []
    let stream = Effect<Value>(start: { context, sink in
      branches.removeAll { $0.job == nil }
      let job = Job(in: context, site: site, isAwaited: false, sink: sink)
      branches.append(Branch(job: job))
    })
    let marked = Effect<Value>.Operation(prepare: stream.prepare, isUntransformed: true)
    let transformed = transform(Effect(storage: .operation(marked)))
    if case .operation(let operation) = transformed.storage, operation.isUntransformed {
      return nil
    }

    let sink = Sink(output: outlet).onEnd { _ in
      site.report(
        "The reactor's transform of \(Value.self) has ended, so nothing more gets through.",
        remedy: "Merge the stream that you were given into the effect that you return.")
    }
    EffectContext(runtime: runtime, awaited: .timers).launch(transformed, into: sink)
    return { value in
      for branch in branches { branch.job?.sink?.output(value) }
    }
  }
}

/// One use of a stream within a transform. Weak, as only the runtime may own a job.
private struct Branch<Value> {
  weak var job: Job<Value>?
}
