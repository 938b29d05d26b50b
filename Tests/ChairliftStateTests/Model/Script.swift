import ChairliftState
import TestSupport

/// An effect as data, so that both the store and the model can run it. Times are in milliseconds.
indirect enum Script {
  enum Outcome { case success, error, cancellation }
  enum Pace: CaseIterable { case delay, debounce, throttle }

  case none
  case just(String)
  case sleep(Int)
  case run(after: Int, [String], Outcome)
  /// It emits as it starts, and never ends if it has no outcome.
  case callback([String], Outcome?)
  case timer(Int, String)
  case cancel(id: Int)
  case concat([Script])
  case merge([Script])
  case map(Script)
  case filter(Script)
  /// Each output is passed on, and followed by the second script if there is one.
  case flatMap(Script, Script?)
  case `catch`(Script, Script)
  case finally(Script, String)
  case cancellable(Script, id: Int)
  case debounce(Script, id: Int, Int)
  case throttle(Script, id: Int, Int)
  case paced(Script, Pace, Int)
  case scoped(Script, child: Int)
  case longLived(Script)

  static func passesFilter(_ output: String) -> Bool { output.count % 3 != 0 }
}

/// What the outputs did. One that starts with "-1" removes child 1, and "+1" puts it back.
struct Stage: Equatable {
  var log: [String] = []
  var children: Set = [0, 1, 2]

  mutating func apply(_ output: String) {
    log.append(output)
    guard let child = output.dropFirst().first?.wholeNumberValue else { return }
    if output.first == "-" { children.remove(child) }
    if output.first == "+" { children.insert(child) }
  }
}

struct ScriptWriter {
  var random: SeededRandom
  var outputCount = 0

  mutating func time() -> Int { 1 + random.below(997) }

  mutating func output() -> String {
    outputCount += 1
    if random.chance(88) { return "v\(outputCount)" }
    return "\(random.chance(40) ? "-" : "+")\(random.below(3)) \(outputCount)"
  }

  mutating func outputs() -> [String] { (0..<random.below(3)).map { _ in output() } }

  mutating func outcome() -> Script.Outcome {
    random.chance(60) ? .success : random.chance(85) ? .error : .cancellation
  }

  mutating func leaf() -> Script {
    switch random.below(20) {
    case 0: .none
    case 1...4: .just(output())
    case 5...7: .sleep(time())
    case 8...14: .run(after: random.chance(20) ? 0 : time(), outputs(), outcome())
    case 15, 16: .callback(outputs(), random.chance(70) ? outcome() : nil)
    case 17: .timer(1000 + time(), output())
    default: .cancel(id: random.below(3))
    }
  }

  mutating func script(depth: Int) -> Script {
    guard depth > 0, random.chance(92) else { return leaf() }
    let (inner, id) = (script(depth: depth - 1), random.below(3))
    func others() -> [Script] { (0..<random.below(3)).map { _ in script(depth: depth - 2) } }
    return switch random.below(24) {
    case 0...3: .concat((others() + [inner]).shuffled(using: &random))
    case 4...6: .merge((others() + [inner]).shuffled(using: &random))
    case 7: random.chance(60) ? .map(inner) : .filter(inner)
    case 8, 9: .flatMap(inner, random.chance(80) ? script(depth: depth - 2) : nil)
    case 10, 11: .catch(inner, script(depth: depth - 2))
    case 12...14: .finally(inner, output())
    case 15...17: .cancellable(inner, id: id)
    case 18: random.chance(50) ? .debounce(inner, id: id, time()) : .throttle(inner, id: id, time())
    case 19, 20: .paced(inner, Script.Pace.allCases[id], time())
    case 21, 22: .scoped(inner, child: id)
    default: .longLived(inner)
    }
  }
}

extension Script.Outcome {
  var error: (any Error)? {
    switch self {
    case .success: nil
    case .error: TestError()
    case .cancellation: CancellationError()
    }
  }
}

@MainActor
extension Script {
  var effect: Effect<String> {
    switch self {
    case .none: .none
    case .just(let output): .just(output)
    case .sleep(let time): .sleep(for: .milliseconds(time))
    case .run(let time, let outputs, let outcome):
      .run { send in
        if time > 0 { try await send.sleep(for: .milliseconds(time)) }
        for output in outputs { await send(output) }
        if let error = outcome.error { throw error }
      }
    case .callback(let outputs, let outcome):
      .callback { emitter in
        for output in outputs { emitter.send(output) }
        if let outcome { emitter.finish(throwing: outcome.error) }
        return {}
      }
    case .timer(let time, let output): .timer(every: .milliseconds(time), output)
    case .cancel(let id): .cancel(id: id)
    case .concat(let scripts): .concat(scripts.map(\.effect))
    case .merge(let scripts): .merge(scripts.map(\.effect))
    case .map(let inner): inner.effect.map { $0 + "'" }
    case .filter(let inner): inner.effect.filter(Self.passesFilter)
    case .flatMap(let inner, let next):
      inner.effect.flatMap { output in
        next.map { .concat(.just(output), $0.effect) } ?? .just(output)
      }
    case .catch(let inner, let recovery): inner.effect.catch { _ in recovery.effect }
    case .finally(let inner, let output): inner.effect.finally(output)
    case .cancellable(let inner, let id): inner.effect.cancellable(id: id)
    case .debounce(let inner, let id, let time):
      inner.effect.debounce(id: id, for: .milliseconds(time))
    case .throttle(let inner, let id, let time):
      inner.effect.throttle(id: id, for: .milliseconds(time))
    case .paced(let inner, .delay, let time): inner.effect.delay(for: .milliseconds(time))
    case .paced(let inner, .debounce, let time):
      inner.effect.debounceOutputs(for: .milliseconds(time))
    case .paced(let inner, .throttle, let time):
      inner.effect.throttleOutputs(for: .milliseconds(time))
    case .scoped(let inner, let child):
      inner.effect.scoped(id: child) { (stage: Stage) in
        stage.children.contains(child) ? stage : nil
      }
    case .longLived(let inner): inner.effect.longLived()
    }
  }
}
