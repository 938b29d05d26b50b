import ChairliftSupport

/// Owns the running effects of one store or view model.
///
/// Only the store holds it strongly, and only it holds the effects, so they end with the store.
@MainActor
@usableFromInline
final class EffectRuntime {
  let turns = TurnQueue()
  let agenda = Agenda()
  let time: Timekeeper
  let awaited: AwaitedWork
  /// What subscribers and observers see.
  let owner: any EffectOwner
  /// What mutations change. It differs from `owner` only in a reactor that transforms its state.
  var mutated: any EffectOwner

  private lazy var rootScope = Scope { [unowned self] in mutated.scopeState }
  /// The outputs that are being applied, outermost first. There are several under a transform.
  @exclusivity(unchecked) private var deliveries: [(origin: Part?, kind: Emission.Kind)] = []
  /// Whether this turn is an effect's own, and not an action's.
  private var isEffectsTurn: Bool = false
  private var outlets: [Int: Outlet] = [:]
  @exclusivity(unchecked) private var lastSerial: Int = 0

  init(owner: some EffectOwner, time: Timekeeper) {
    self.owner = owner
    self.time = time
    mutated = owner
    awaited = AwaitedWork(time: time)
  }

  /// Work stops as it is freed. The order is that of `close`, where a dictionary's would vary.
  deinit {
    guard outlets.count > 1 else { return }
    for serial in outlets.keys.sorted(by: >) { outlets[serial] = nil }
  }

  var isClosed: Bool { turns.isClosed }

  /// A closed store still takes what follows from a clean-up.
  @usableFromInline var takesMutations: Bool { !isClosed || deliveryKind != .ordinary }

  /// Whether the output that is being applied interrupts no action and no other output.
  var isDeliveringAlone: Bool { isEffectsTurn && deliveries.count == 1 }

  /// The kind of the output that this store is applying.
  var deliveryKind: Emission.Kind { deliveries.last?.kind ?? .ordinary }

  // MARK: Starting and stopping

  /// Pushes the steps that start an effect of its own, which is no part of any other.
  func start(
    _ plan: Plan, in scope: Scope? = nil, awaited: EffectContext.Awaited = .everything,
    carriesWrites: Bool = false,
    output: @escaping (Emission) -> Void = { _ in }, onEnd: @escaping () -> Void = {}
  ) {
    var context = EffectContext(runtime: self, scope: scope ?? rootScope, awaited: awaited)
    context.carriesWrites = carriesWrites
    context.isAfterCancellation = isClosed && takesMutations
    let outlet = Outlet(context, output: output) { [unowned self] outlet in
      outlets[outlet.serial] = nil
      onEnd()
    }
    outlets[outlet.serial] = outlet
    outlet.start()
    context.listener = outlet
    if context.isAfterCancellation { agenda.push { outlet.cancel(as: .cancelled) } }
    if outlet.isLive { Launch.start(plan, under: outlet, in: context) }
  }

  /// Lets `apply` hand an output to the state.
  func deliver(_ kind: Emission.Kind, from origin: Part?, _ apply: () -> Void) {
    guard kind != .ordinary || !isClosed else { return }
    deliveries.append((origin, kind))
    if kind == .cancellation {
      owner.subscriptionSource.announcing(isCancellation: true, apply)
    } else {
      apply()
    }
    deliveries.removeLast()
  }

  /// Cancels whatever holds `id` outside any scope, in its turn.
  func cancel(id: some Hashable) {
    let key = rootScope.key(for: id)
    perform { Part.cancel(key.holders, as: .cancelled) }
  }

  /// Cancels all work and refuses more. The newest goes first, so a reactor's transforms go last,
  /// and the clean-ups of other effects can still pass through them.
  func close() {
    guard !isClosed else { return }
    turns.isClosed = true
    perform { [self] in
      for outlet in outlets.values.sorted(by: { $0.serial < $1.serial }) {
        agenda.push { outlet.cancel(as: .cancelled) }
      }
    }
  }

  /// Orders parts by when they were made.
  func nextSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  // MARK: Scopes

  func watchScopes() {
    guard mutated.afterMutation == nil else { return }
    mutated.afterMutation = { [weak self] in self?.cancelGoneScopes() }
  }

  private func cancelGoneScopes() {
    guard rootScope.hasChildren else {
      mutated.afterMutation = nil
      return
    }
    // An effect that removes a child may add one back for its own later parts.
    let work = rootScope.takeWorkOfGoneChildren().filter { part in
      if let boundary = part as? ScopeBoundary, boundary.isWaitingForWrites { return false }
      return part.hasStarted
        || !deliveries.contains { $0.origin?.isWithin(part.context.launch) == true }
    }
    for part in work { part.hasLostOwner = true }
    if !work.isEmpty { agenda.runNext { Part.cancel(work, as: .cancelled) } }
  }

  // MARK: Turns and causes

  /// Handles an action in its turn, unless the store is closed by then.
  @usableFromInline
  func submit(_ dispatch: @escaping () -> Void) {
    Build.current?.noteWrite(to: owner.id)
    let work = { [turns] in if !turns.isClosed { dispatch() } }
    guard let cause = Cause.current else { return enqueue(work, for: nil) }
    cause.noteSend(to: owner.id)
    // Tasks that this store's logic starts are this store's work, and inherit its token.
    enqueue(work, for: token())
  }

  /// Runs `work` in its turn, for the cause that is current now.
  func enqueue(_ work: @escaping () -> Void) {
    enqueue(work, for: turns.isBusy ? token() : nil)
  }

  private func enqueue(_ work: @escaping () -> Void, for token: Cause.Token?) {
    // A subscriber may drop the store during the turn, and parts do not own the runtime.
    withExtendedLifetime(self) {
      if let token { turns.enqueue { Cause.resume(token, work) } } else { turns.enqueue(work) }
    }
  }

  /// Takes a step of an effect in its turn, and all that it leads to.
  func perform(_ step: @escaping () -> Void) {
    enqueue { self.runEffectsTurn(step) }
  }

  /// Call it only as the whole of a turn.
  func runEffectsTurn(_ step: () -> Void) {
    isEffectsTurn = true
    agenda.run(step)
    isEffectsTurn = false
  }

  /// A token for work that is put off, if the code that is running has a cause.
  func token() -> Cause.Token? {
    Cause.current?.token(for: owner.id, hasSubscribers: owner.hasSubscribers)
  }

  /// Until the turn is over, whatever follows the work can still take a token of its own.
  func releaseAfterTurn(_ token: Cause.Token?) {
    if let token { turns.enqueue(token.release) }
  }
}
