/// One act of starting an effect: by an action, or later by a `catch` or a `flatMap`.
///
/// All its parts are made first, so that it claims every id at once, even in parts that start later.
@MainActor
final class Launch {
  /// How many launches led to this one.
  private(set) var generation: Int = 0
  private var claimedKeys: [Scope.Key] = []

  /// Makes the parts of `plan` under `parent`, and pushes the steps that cancel the earlier holders
  /// of its ids, call `didClaim`, and start it.
  static func start(
    _ plan: Plan, under parent: Part, in context: EffectContext, didClaim: @escaping () -> Void = {}
  ) {
    let launch = Launch()
    launch.generation = context.launch.generation + 1
    var context = context
    (context.launch, context.startsAtOnce) = (launch, true)
    makeParts(of: plan, under: parent, in: context)

    let agenda = context.runtime.agenda
    if let top = parent.lastChild { agenda.push(.start(top)) }
    agenda.push(didClaim)
    Part.cancel(launch.takeRivals(under: parent), as: .replaced)
  }

  func noteClaim(of key: Scope.Key) {
    claimedKeys.append(key)
  }

  private static func makeParts(of plan: Plan, under parent: Part, in context: EffectContext) {
    var unmade = [(plan: plan, parent: parent, context: context)]
    while var next = unmade.popLast() {
      guard let node = next.plan.node else { continue }
      let part = node.make(&next.context)
      if let part { next.parent.append(part) }
      let firstToWait = part is Concat ? node.children.firstIndex { !$0.isInstant } : nil
      for (index, child) in node.children.enumerated().reversed() {
        var context = next.context
        if index > firstToWait ?? index { context.startsAtOnce = false }
        unmade.append((child, part ?? next.parent, context))
      }
    }
  }

  /// The parts that lose their id to this launch. An effect does not cancel its own later parts, nor
  /// its earlier outputs that a pacer around it still holds.
  private func takeRivals(under parent: Part) -> [Part] {
    guard !claimedKeys.isEmpty else { return [] }
    defer { claimedKeys = [] }
    let keys = claimedKeys.count == 1 ? claimedKeys : Array(Set(claimedKeys))
    return keys.flatMap { $0.holders }.filter { holder in
      if holder.context.launch === self { return false }
      if holder is HeldOutput { return !parent.lineage.contains { $0 === holder.parent } }
      return holder.hasStarted
        || !parent.isWithin(holder.context.launch)
    }
  }
}
