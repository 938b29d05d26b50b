import ChairliftDiagnostics

extension Effect {
  /// One request, for ``Async`` and ``Paging``: `began`, and then exactly one outcome.
  ///
  /// The outcome is the effect's last word, so no pacer drops it and no cancellation follows it.
  static func request<Value>(
    fileID: StaticString, line: Int, began: Output,
    work: @escaping @MainActor () async throws -> Value,
    ended: @escaping (Result<Value, any Error>) -> Output,
    cancelled: @escaping (Ending, EffectContext) -> Output?
  ) -> Effect {
    deferred { _ in
      var result: Result<Value, any Error>?
      let attempt = run(fileID: fileID, line: line) { _ in
        do {
          result = .success(try await work())
        } catch let error where !(error is CancellationError) {
          result = .failure(error)
        }
      }
      return concat(just(began), attempt).onEnding { ending, context in
        ending == .finished ? result.map(ended) : cancelled(ending, context)
      }
    }
  }
}

extension Effect {
  /// Lets the effects that this one replaces know of it, if it is going to start in the same turn.
  func announced(as name: some Hashable) -> Effect {
    Effect([plan]) { context in
      context.startsAtOnce
        ? Claim(context, key: Scope.Key(scope: context.scope, id: EffectID(name))) : nil
    }
  }
}

extension EffectContext {
  func isAboutToStart(_ name: some Hashable) -> Bool {
    Scope.Key(scope: scope, id: EffectID(name)).holders.contains { !$0.hasStarted }
  }
}
