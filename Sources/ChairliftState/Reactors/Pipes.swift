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
    _ transform: (Effect<Value>) -> Effect<Value>, carriesWrites: Bool = true,
    to outlet: @escaping (Value) -> Void
  ) -> ((Value) -> Void)? {
    var branches: [Branch] = []
    let stream = Effect<Value>.activity(site: site) { activity, _ in
      branches.removeAll { $0.activity == nil }
      branches.append(Branch(activity: activity))
    }
    .longLived()
    let plan = transform(stream).plan
    guard plan !== stream.plan else { return nil }

    let agenda = runtime.agenda
    agenda.run {
      runtime.start(plan, awaited: .timers, carriesWrites: carriesWrites) {
        outlet($0.value())
      } onEnd: { [site, turns = runtime.turns] in
        guard !turns.isClosed else { return }
        site.report(
          "The reactor's transform of \(Value.self) has ended, so nothing more gets through.",
          remedy: "Merge the stream that you were given into the effect that you return.")
      }
    }
    return { [unowned runtime] value in
      let emission = Emission(value, kind: runtime.deliveryKind)
      for branch in branches { agenda.run { branch.activity?.emit(emission) } }
    }
  }

  /// Makes scopes follow the state that mutations change, and not the one that is shown.
  @usableFromInline
  func findScopes<State>(in cell: StateCell<State>) {
    runtime.mutated = cell
  }
}

/// One use of a stream within a transform.
private struct Branch {
  weak var activity: Activity?
}
