import ChairliftDiagnostics

extension Effect {
  /// Runs effects one after another. Cancellation or an uncaught error skips the rest.
  public static func concat(_ effects: Effect...) -> Effect {
    concat(effects)
  }

  /// Runs effects one after another. Cancellation or an uncaught error skips the rest.
  public static func concat(_ effects: [Effect]) -> Effect {
    combining(effects) { Concat($0) }
  }

  /// Runs effects side by side, and ends when all have. One that fails leaves the others running.
  public static func merge(_ effects: Effect...) -> Effect {
    merge(effects)
  }

  /// Runs effects side by side, and ends when all have. One that fails leaves the others running.
  public static func merge(_ effects: [Effect]) -> Effect {
    combining(effects) { Merge($0) }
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
    if case .none = storage { return .none }
    return heard(isInstant: true) {
      Transform($0) { old in transform(old.value()).map { Emission($0, kind: old.kind) } }
    }
  }

  /// Runs an effect for each output. They run side by side, and the whole ends when all have.
  ///
  /// To keep only the latest, make each one ``cancellable(id:)`` with the same id.
  public func flatMap<Mapped>(_ transform: @escaping (Output) -> Effect<Mapped>) -> Effect<Mapped> {
    if case .just(let output) = storage { return .deferred { _ in transform(output) } }
    return heard {
      FlatMap($0) { emission in
        let effect = transform(emission.value())
        return switch effect.storage {
        case .none: .nothing
        case .just(let output): .output(Emission(output, kind: emission.kind))
        case .several, .plan: .effect(effect.plan)
        }
      }
    }
  }

  /// Recovers from an error by running another effect. An enclosing `concat` then carries on.
  ///
  /// The effect that failed has ended by then, with its `finally` delivered and its ids released.
  /// Cancellation is not an error, and never comes here.
  public func `catch`(_ recover: @escaping (any Error) -> Effect) -> Effect {
    Effect([plan]) { context in
      let part = Catch(context) { recover($0).plan }
      context.catcher = part
      return part
    }
  }

  private static func combining(_ effects: [Effect], make: @escaping Plan.Make) -> Effect {
    var outputs: [Output] = []
    for effect in effects {
      switch effect.storage {
      case .none: break
      case .just(let output): outputs.append(output)
      case .several, .plan:
        let plans = effects.map { $0.plan }
        return Effect(plans, isInstant: plans.allSatisfy { $0.isInstant }, make: make)
      }
    }
    return Effect(storage: .several(outputs))
  }

  /// Asks `takeError` after each output has been applied. An error stops the effect as a failure.
  func failing(site: CallSite, takeError: @escaping () -> (any Error)?) -> Effect {
    heard { ErrorCheck($0, site: site, takeError: takeError) }
  }
}
