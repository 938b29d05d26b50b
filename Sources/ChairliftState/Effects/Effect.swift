import ChairliftDiagnostics

/// A description of work that delivers any number of outputs, now or later.
///
/// Nothing happens until a store runs it. The parts that need no waiting run synchronously, while
/// the store handles the action, and start no task. An effect never keeps its store alive, and ends
/// with it.
@MainActor
public struct Effect<Output> {
  /// The commonest effects are cases of their own, so that a reactor can apply them directly.
  @usableFromInline
  @frozen
  enum Storage {
    case none
    case just(Output)
    case several([Output])
    case plan(Plan)
  }

  @usableFromInline let storage: Storage

  @inlinable
  init(storage: Storage) {
    self.storage = storage
  }

  init(_ children: [Plan] = [], isInstant: Bool = false, make: @escaping Plan.Make) {
    storage = .plan(Plan(children, isInstant: isInstant, make: make))
  }

  /// An effect that does nothing.
  @inlinable
  public static var none: Effect { Effect(storage: .none) }

  /// Creates an effect that delivers one output at once.
  @inlinable
  public static func just(_ output: Output) -> Effect { Effect(storage: .just(output)) }

  var plan: Plan {
    switch storage {
    case .none: Plan(isInstant: true) { Instant($0) { _ in } }
    case .just(let output): Plan(isInstant: true) { Instant($0) { $0.emit(Emission(output)) } }
    case .several(let outputs):
      Plan(outputs.map { Self.just($0).plan }, isInstant: true) { Concat($0) }
    case .plan(let plan): plan
    }
  }

  /// An effect that delivers nothing, and finishes within its turn.
  static func immediate(_ work: @escaping (EffectContext) -> Void) -> Effect {
    Effect { Instant($0) { work($0.context) } }
  }

  /// An effect that is chosen when it starts.
  static func deferred(_ make: @escaping (EffectContext) -> Effect) -> Effect {
    Effect { Deferred($0) { make($0).plan } }
  }

  /// An effect that waits for something outside.
  static func activity(
    site: CallSite, isTimer: Bool = false, start: @escaping (Activity, Job) -> Void
  ) -> Effect {
    Effect { context in
      let isAwaited = context.awaited == .everything || isTimer && context.awaited == .timers
      return Activity(context, site: site, isAwaited: isAwaited, start: start)
    }
  }

  /// This effect under a part that hears its outputs.
  func heard<Heard>(
    isInstant: Bool = false, by make: @escaping (EffectContext) -> Part
  ) -> Effect<Heard> {
    let plan = plan
    return Effect<Heard>([plan], isInstant: isInstant && plan.isInstant) { context in
      let part = make(context)
      context.listener = part
      return part
    }
  }
}

extension EffectRuntime {
  /// Starts `effect`. Call it only during a turn.
  @usableFromInline
  func launch<Output>(_ effect: Effect<Output>, output: @escaping (Output) -> Void) {
    agenda.run { start(effect.plan) { output($0.value()) } }
  }
}
