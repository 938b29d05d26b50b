/// One operator of an effect that has been launched. Parts form a tree, which its root owns.
///
/// By itself a part wraps one child: it starts the child, and ends as the child does. Subclasses
/// override the hooks. Everything here runs during a turn, as a step of the ``Agenda``.
/// No client code can overlap an access to these properties, so they skip the exclusivity check.
@MainActor
class Part: TreeNode {
  private enum Phase {
    case waiting, running, ended
  }

  let context: EffectContext
  let agenda: Agenda
  let serial: Int
  /// Marks the child that its parent's operator was applied to, among those added later.
  @exclusivity(unchecked) var isOperand: Bool = false
  /// Set once the child of a scope that this part holds has gone.
  @exclusivity(unchecked) var hasLostOwner: Bool = false
  /// Set once the part is cancelled, which may be before it starts.
  @exclusivity(unchecked) private(set) var cancellation: Ending?
  @exclusivity(unchecked) private(set) var keys: [Scope.Key] = []

  @exclusivity(unchecked) private var phase: Phase = .waiting
  /// The worst ending among the parts that have given way to this one.
  @exclusivity(unchecked) private var inheritedEnding: Ending = .finished

  init(_ context: EffectContext) {
    self.context = context
    let runtime = context.runtime
    (agenda, serial) = (runtime.agenda, runtime.nextSerial())
  }

  final var hasStarted: Bool { phase != .waiting }
  final var isLive: Bool { phase == .running && cancellation == nil }

  /// Whether `launch` made this part, or one around it.
  final func isWithin(_ launch: Launch) -> Bool {
    lineage.contains { $0.context.launch === launch }
  }

  // MARK: Hooks

  func begin() {
    if let firstChild { agenda.push(.start(firstChild)) }
  }

  /// Sees an output from below, if the part is a listener. Returns what to pass on.
  func receive(_ emission: Emission, from origin: Part) -> Emission? { emission }

  /// Not called once this part is cancelled.
  func childDidEnd(_ child: Part, as ending: Ending) {
    finish(ending)
  }

  /// The output to deliver just before ending. It may be asked for twice.
  func takeLastEmission(for ending: Ending) -> Emission? { nil }

  func didEnd() {}

  // MARK: Running

  final func start() {
    guard phase == .waiting else { return }
    phase = .running
    let isRefused = context.runtime.isClosed && !context.isAfterCancellation
    guard let ending = cancellation ?? (isRefused ? .cancelled : nil) else {
      return begin()
    }
    discardContents()
    end(ending)
  }

  final func emit(_ emission: Emission) {
    guard phase == .running else { return }
    var emission = emission
    if context.isAfterCancellation { emission.kind = .cancellation }
    var next = context.listener
    while let listener = next, let passed = listener.receive(emission, from: self) {
      (emission, next) = (passed, listener.context.listener)
    }
  }

  /// Ends the part, once its last output has had all its consequences.
  final func finish(_ ending: Ending) {
    guard phase == .running else { return }
    guard let last = takeLastEmission(for: ending) else { return end(ending) }
    agenda.push { self.end(ending) }
    emit(last)
  }

  /// Pushes the steps that handle an error. Push the part's ending after this, so that it comes first.
  final func raise(_ failure: EffectFailure) {
    guard let catcher = context.catcher else { return failure.report() }
    catcher.expect(failure)
    // What came before an error is not left to arrive after it.
    var pacers: [Pacer] = []
    while let pacer = (pacers.last ?? self).context.pacer, pacer.context.catcher === catcher {
      pacers.append(pacer)
    }
    for pacer in pacers.reversed() { agenda.push(pacer.flush) }
  }

  /// Puts the only child in this part's place, when nothing is left to do but to wait for it. That
  /// is what lets an effect recur without growing.
  final func giveWay(after ending: Ending) {
    guard let child = firstChild else { return }
    child.inheritedEnding = max(child.inheritedEnding, inheritedEnding, ending)
    child.isOperand = isOperand
    phase = .ended
    replace(with: child)
  }

  // MARK: Cancelling

  /// Lets the part be found, and so cancelled, by `key` until it ends.
  final func hold(_ key: Scope.Key) {
    keys.append(key)
    key.scope.add(self, for: key.id)
  }

  /// Pushes the steps that cancel `parts`. Held outputs go first, since they came first.
  static func cancel(_ parts: [Part], as ending: Ending) {
    guard !parts.isEmpty else { return }
    func rank(_ part: Part) -> (Int, Int) { (part is HeldOutput ? 0 : 1, part.serial) }
    for part in parts.sorted(by: { rank($0) > rank($1) }) {
      part.agenda.push { part.cancel(as: ending) }
    }
  }

  /// Ends the part from the inside out. One that has not started ends when its turn comes.
  final func cancel(as ending: Ending) {
    guard phase != .ended else { return }
    let ending = cancellation ?? ending
    cancellation = ending
    guard phase == .running else { return discardContents() }
    while let child = firstChild, !child.hasStarted { child.discard() }
    guard let child = firstChild else { return finish(ending) }
    agenda.push { self.cancel(as: ending) }
    agenda.push { child.cancel(as: ending) }
  }

  /// Takes the part out of the tree, and tells nobody.
  final func discard() {
    discardContents()
    leave()
  }

  private func discardContents() {
    var part: Part = self
    while let next = part.firstChild ?? (part === self ? nil : part.parent) {
      if part.firstChild == nil { part.leave() }
      part = next
    }
    releaseKeys()
  }

  private func end(_ ending: Ending) {
    guard phase == .running else { return }
    if let parent { agenda.push(.tell(parent, childDidEnd: self, max(ending, inheritedEnding))) }
    leave()
  }

  private func leave() {
    phase = .ended
    releaseKeys()
    removeFromParent()
    didEnd()
  }

  private func releaseKeys() {
    guard !keys.isEmpty else { return }
    for key in keys { key.scope.remove(self, for: key.id) }
    keys = []
  }
}
