import ChairliftSupport

extension Effect {
  /// Gives the effect an id, and cancels any earlier effect that has the same id.
  ///
  /// Ids are shared across the store, except that a scoped child has its own. The id is claimed
  /// when `mutate` returns, even if this part of the effect starts later. A cancelled effect
  /// delivers nothing more, whether or not its code notices.
  public func cancellable(id: some Hashable) -> Effect {
    Effect([plan]) { context in
      let key = context.scope.key(for: id)
      // Inside a part with the same id, another would add nothing, and a retry would pile them up.
      if key.isHeld, context.keyHolders.contains(where: { $0.keys == [key] }) { return nil }
      context.launch.noteClaim(of: key)
      return context.claim(key)
    }
  }

  /// Creates an effect that cancels the one that has `id`, if there is one.
  ///
  /// Inside a scope, it reaches only that scope's effects.
  public static func cancel(id: some Hashable) -> Effect {
    immediate { context in
      // In `concat(.cancel(id: x), work.cancellable(id: x))`, the later part is not what is meant.
      let holders = context.scope.key(for: id).holders.filter {
        $0.hasStarted || $0.context.launch !== context.launch
      }
      Part.cancel(holders, as: .cancelled)
    }
  }

  /// Delivers `output` when the effect ends, whether it finished, failed or was cancelled.
  ///
  /// This is how to clear a spinner. When a newer effect takes the id, `output` is delivered
  /// before that effect starts, so it cannot undo anything that the newer one does.
  public func finally(_ output: Output) -> Effect {
    onEnding { _, _ in output }
  }

  /// Marks an effect that may last as long as its store, such as a stream of events.
  ///
  /// `settled()` does not wait for it. Nor does a list, when it waits for the answer to an edit.
  public func longLived() -> Effect {
    let longLived = Plan([plan], isLongLived: true) { context in
      context.awaited = .nothing
      return nil
    }
    return Effect(storage: .plan(longLived))
  }

  /// An effect which tells a list that the state has answered the edit or drop behind this action.
  ///
  /// A list shows the user's edit until all the work that it started has ended. After this effect
  /// it shows the state's value at once, so a rejected edit is undone without that wait:
  /// `.concat(.just(.setQuery(text)), .answerEdit, debouncedSearch)`.
  public static var answerEdit: Effect {
    immediate { Cause.current?.answer(from: $0.runtime.owner.id) }
  }

  /// Lets the effect be cancelled by `id`, which it shares with any others that hold it.
  func holding(_ id: some Hashable) -> Effect {
    Effect([plan]) { $0.claim($0.scope.key(for: id)) }
  }

  /// Like `just`, but a pacer may only delay the output, and never drop it.
  static func surely(_ output: Output) -> Effect {
    Effect(isInstant: true) { Instant($0) { $0.emit(Emission(output, kind: .cleanUp)) } }
  }

  /// Delivers one last output, chosen by how the effect ended, if it started at all.
  func onEnding(_ last: @escaping (Ending, EffectContext) -> Output?) -> Effect {
    Effect([plan]) { Finally($0) { last($0, $1).map { Emission($0) } } }
  }
}
