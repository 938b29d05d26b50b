/// A description of work that delivers any number of outputs, now or later.
///
/// Nothing happens until a store runs it. The parts that need no waiting run inside the action's
/// own turn and start no task. An effect never keeps its store alive, and ends with it.
@MainActor
public struct Effect<Output> {
  typealias Start = (Sink<Output>) -> Void

  /// Work in two phases: preparing claims every cancellation id, even in parts that start later.
  @usableFromInline
  struct Operation {
    let prepare: (EffectContext) -> Start
    /// True of the stream handed to a reactor's transform, and of nothing made from it.
    var isUntransformed: Bool = false
  }

  /// The two commonest effects are cases of their own, so that they allocate nothing.
  @usableFromInline
  @frozen
  enum Storage {
    case none
    case just(Output)
    case operation(Operation)
  }

  @usableFromInline let storage: Storage

  @inlinable
  init(storage: Storage) {
    self.storage = storage
  }

  init(prepare: @escaping (EffectContext) -> Start) {
    storage = .operation(Operation(prepare: prepare))
  }

  /// An effect with no parts. If it is cancelled before its turn comes, `start` is not called.
  init(start: @escaping (EffectContext, Sink<Output>) -> Void) {
    self.init(prepare: { context in
      { sink in
        if let ending = context.cancellation { sink.end(ending) } else { start(context, sink) }
      }
    })
  }

  /// An effect that finishes within its turn.
  static func immediate(_ work: @escaping (EffectContext, Sink<Output>) -> Void) -> Effect {
    Effect(start: { context, sink in
      work(context, sink)
      sink.end(.finished)
    })
  }

  /// An effect that is chosen when it starts.
  static func deferred(_ make: @escaping (EffectContext) -> Effect) -> Effect {
    Effect(start: { context, sink in context.launch(make(context), into: sink) })
  }

  func prepare(in context: EffectContext) -> Start {
    switch storage {
    case .none: Self.immediate { _, _ in }.prepare(in: context)
    case .just(let output): Self.immediate { $1.output(output) }.prepare(in: context)
    case .operation(let operation): operation.prepare(context)
    }
  }

  /// Makes an effect that runs this one into a sink of its own choosing.
  func adapted<Adapted>(
    _ adapt: @escaping (EffectContext, Sink<Adapted>) -> Sink<Output>
  ) -> Effect<Adapted> {
    Effect<Adapted>(prepare: { context in
      let start = prepare(in: context)
      return { start(adapt(context, $0)) }
    })
  }

  /// Does nothing.
  @inlinable
  public static var none: Effect { Effect(storage: .none) }

  /// Delivers one output at once.
  @inlinable
  public static func just(_ output: Output) -> Effect { Effect(storage: .just(output)) }
}
