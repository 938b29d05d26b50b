import ChairliftDiagnostics

extension Effect {
  /// Runs effects one after another. Cancellation or an uncaught error skips the rest.
  public static func concat(_ effects: Effect...) -> Effect {
    concat(effects)
  }

  /// Runs effects one after another. Cancellation or an uncaught error skips the rest.
  public static func concat(_ effects: [Effect]) -> Effect {
    Effect(prepare: { context in
      let starts = effects.map { $0.prepare(in: context) }
      return { Concatenation(remaining: starts[...], sink: $0).advance() }
    })
  }

  /// Runs effects side by side, and ends when all have. One that fails leaves the others running.
  public static func merge(_ effects: Effect...) -> Effect {
    merge(effects)
  }

  /// Runs effects side by side, and ends when all have. One that fails leaves the others running.
  public static func merge(_ effects: [Effect]) -> Effect {
    Effect(prepare: { context in
      let starts = effects.map { $0.prepare(in: context) }
      return { sink in
        let join = Join(then: sink.end)
        for start in starts { start(sink.onEnd(join.branch())) }
        join.arrive(.finished)
      }
    })
  }

  /// Transforms each output.
  public func map<Mapped>(_ transform: @escaping (Output) -> Mapped) -> Effect<Mapped> {
    compactMap { .some(transform($0)) }
  }

  /// Keeps the outputs that pass a test.
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Effect {
    compactMap { isIncluded($0) ? .some($0) : nil }
  }

  /// Transforms each output, and drops the nil results.
  public func compactMap<Mapped>(_ transform: @escaping (Output) -> Mapped?) -> Effect<Mapped> {
    adapted { _, sink in sink.onOutput { transform($0).map(sink.output) } }
  }

  /// Runs another effect for an error, after which an enclosing `concat` goes on.
  ///
  /// Cancellation is not an error, and never comes here.
  public func `catch`(_ recover: @escaping (any Error) -> Effect) -> Effect {
    adapted { context, sink in
      let join = Join(then: sink.end)
      return Sink(
        output: sink.output,
        fail: { context.launch(recover($0.error), into: sink.onEnd(join.branch())) },
        end: { join.arrive($0 == .failed ? .finished : $0) })
    }
  }

  /// An effect that can start others beside itself, and that ends when they all have.
  static func spawning(_ make: @escaping (_ spawn: @escaping (Effect) -> Void) -> Effect) -> Effect
  {
    Effect(start: { context, sink in
      let join = Join(then: sink.end)
      let main = make { context.launch($0, into: sink.onEnd(join.branch())) }
      context.launch(main, into: sink.onEnd(join.arrive))
    })
  }

  /// Hands each output to `body`. The first error that it throws stops the effect as a failure.
  func tryEach<Mapped>(
    site: CallSite, _ body: @escaping (Output, _ output: (Mapped) -> Void) throws -> Void
  ) -> Effect<Mapped> {
    Effect<Mapped>(start: { outer, sink in
      let claim = Claim()
      var context = outer
      context.enclosingClaims.append(claim)
      let trying = sink.onOutput { output in
        do {
          try body(output, sink.output)
        } catch {
          let isCancellation = error is CancellationError
          if !isCancellation { sink.fail(EffectFailure(error: error, site: site)) }
          outer.runtime.cancel(claim, as: isCancellation ? .cancelled : .failed)
        }
      }
      context.launch(self, into: trying.onEnd { sink.end(claim.cancellation ?? $0) })
    })
  }
}

/// Starts each effect when the one before has finished, in a loop, so length costs no stack.
@MainActor
private final class Concatenation<Output> {
  private var remaining: ArraySlice<Effect<Output>.Start>
  private let sink: Sink<Output>
  private var isAdvancing: Bool = false
  /// How the latest part ended, or nil while it runs.
  private var ending: Ending? = .finished

  init(remaining: ArraySlice<Effect<Output>.Start>, sink: Sink<Output>) {
    self.remaining = remaining
    self.sink = sink
  }

  func advance() {
    guard !isAdvancing else { return }
    isAdvancing = true
    while ending == .finished, let start = remaining.popFirst() {
      ending = nil
      start(
        sink.onEnd {
          self.ending = $0
          self.advance()
        })
    }
    isAdvancing = false
    if let ending { sink.end(ending) }
  }
}

/// Waits for its owner and every branch to end, and passes on the worst ending.
@MainActor
private final class Join {
  private let then: (Ending) -> Void
  private var outstanding: Int = 1
  private var worst: Ending = .finished

  init(then: @escaping (Ending) -> Void) {
    self.then = then
  }

  func branch() -> (Ending) -> Void {
    outstanding += 1
    return arrive
  }

  func arrive(_ ending: Ending) {
    worst = max(worst, ending)
    outstanding -= 1
    if outstanding == 0 { then(worst) }
  }
}
