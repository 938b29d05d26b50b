extension Effect {
  /// Gives the effect an id, and cancels whichever earlier effect of this store has that id.
  ///
  /// The id is claimed when `mutate` returns, even if this part starts later. A cancelled effect
  /// delivers nothing more, whether or not its code notices.
  public func cancellable(id: some Hashable) -> Effect {
    Effect(prepare: { outer in
      let inner = outer.claiming(AnyHashable(id))
      let start = prepare(in: inner.context)
      return { sink in
        inner.claim.hasStarted = true
        start(sink)
      }
    })
  }

  /// Cancels the effect of this store that has `id`, if there is one.
  public static func cancel(id: some Hashable) -> Effect {
    immediate { context, _ in
      let id = AnyHashable(id)
      // In `concat(.cancel(id: x), work.cancellable(id: x))`, the later part is not what is meant.
      if context.ownClaims.claims[id]?.hasStarted == false { return }
      context.runtime.cancel(id, as: .cancelled)
    }
  }

  /// Delivers `output` when the effect ends, whether it finished, failed or was cancelled.
  ///
  /// This is how to clear a spinner. When a newer effect takes the id, `output` is delivered
  /// before that effect starts, so it cannot undo anything that the newer one does.
  public func finally(_ output: Output) -> Effect {
    onEnding { _, _ in output }
  }

  /// Marks an effect that lasts as long as its store, so that `settled()` does not wait for it.
  public func longLived() -> Effect {
    Effect(prepare: { context in
      var context = context
      context.awaited = .nothing
      return prepare(in: context)
    })
  }

  /// Delivers one last output, chosen by how the effect ended, if it started at all.
  func onEnding(_ last: @escaping (Ending, EffectContext) -> Output?) -> Effect {
    adapted { context, sink in
      guard context.cancellation == nil else { return sink }
      return sink.onEnd { ending in
        last(ending, context).map(sink.output)
        sink.end(ending)
      }
    }
  }
}
