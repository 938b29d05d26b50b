/// Starts each child when the one before has finished.
final class Concat: Part {
  override func begin() {
    guard let child = firstChild else { return finish(.finished) }
    if child === lastChild { giveWay(after: .finished) }
    agenda.push(.start(child))
  }

  override func childDidEnd(_ child: Part, as ending: Ending) {
    guard ending != .finished else { return begin() }
    while let skipped = firstChild { skipped.discard() }
    finish(ending)
  }
}

/// Runs its children side by side, and any that are launched into it later. It ends when all have,
/// with the worst of their endings.
class Merge: Part {
  private var worst: Ending = .finished
  /// How many launches into this part have yet to claim their ids.
  private var pendingLaunches: Int = 0

  /// Whether a subclass may still launch more, in answer to its operand.
  var hasOperand: Bool = false

  override func begin() {
    firstChild?.isOperand = hasOperand
    guard firstChild != nil else { return finish(.finished) }
    for child in children.reversed() { agenda.push(.start(child)) }
  }

  override func childDidEnd(_ child: Part, as ending: Ending) {
    if child.isOperand { hasOperand = false }
    // A child that gives its id to a newer one has been succeeded, and the whole goes on.
    if ending != .replaced || pendingLaunches == 0 { worst = max(worst, ending) }
    endIfDone()
  }

  /// Keeps the part from ending until ``launch(_:in:)`` is called.
  final func expectLaunch() {
    pendingLaunches += 1
  }

  final func launch(_ plan: Plan, in context: EffectContext) {
    Launch.start(plan, under: self, in: context) {
      self.pendingLaunches -= 1
      self.endIfDone()
    }
  }

  private func endIfDone() {
    guard isLive, !hasOperand, pendingLaunches == 0 else { return }
    if firstChild == nil {
      finish(worst)
    } else if firstChild === lastChild {
      giveWay(after: worst)
    }
  }
}

/// Launches an effect that is chosen when the part starts.
final class Deferred: Merge {
  private let make: (EffectContext) -> Plan

  init(_ context: EffectContext, make: @escaping (EffectContext) -> Plan) {
    self.make = make
    super.init(context)
  }

  override func begin() {
    expectLaunch()
    launch(make(context), in: context)
  }
}

/// Launches an effect for each error of its operand.
final class Catch: Merge {
  private let recover: (any Error) -> Plan

  init(_ context: EffectContext, recover: @escaping (any Error) -> Plan) {
    self.recover = recover
    super.init(context)
    hasOperand = true
  }

  override func childDidEnd(_ child: Part, as ending: Ending) {
    super.childDidEnd(child, as: child.isOperand && ending == .failed ? .finished : ending)
  }

  /// Pushes the recovery. It does not wait for the operand, where merged effects may carry on.
  func expect(_ failure: EffectFailure) {
    expectLaunch()
    agenda.push { [self] in
      if isLive { launch(recover(failure.error), in: context) }
    }
  }
}

/// Launches an effect for each output of its operand.
final class FlatMap: Merge {
  enum Next {
    /// The commonest effect is passed on like a `map`, so that a `finally` stays one.
    case output(Emission)
    case effect(Plan)
    case nothing
  }

  private let transform: (Emission) -> Next

  init(_ context: EffectContext, transform: @escaping (Emission) -> Next) {
    self.transform = transform
    super.init(context)
    hasOperand = true
  }

  override func receive(_ emission: Emission, from origin: Part) -> Emission? {
    switch transform(emission) {
    case .output(let output):
      return emission.passingSubstitute(to: output) { [transform] substitute in
        if case .output(let other) = transform(substitute) { other } else { output }
      }
    case .effect(let plan):
      if emission.kind != .ordinary || !context.runtime.isClosed { launch(plan) }
    case .nothing: break
    }
    return nil
  }

  /// While this part is being cancelled, a `finally` may still come through. Its effect delivers
  /// what needs no waiting and is then cancelled too, which must not start another.
  private func launch(_ plan: Plan) {
    let isEnding = cancellation != nil || context.runtime.isClosed
    guard !isEnding || !context.isAfterCancellation else { return }
    var context = context
    if isEnding { context.isAfterCancellation = true }
    // A transform's sources never end, but what is started for one value is pending work.
    if context.awaited == .timers { context.awaited = .everything }
    expectLaunch()
    launch(plan, in: context)
  }
}
