import ChairliftDiagnostics

extension Effect {
  /// One request, for ``Async`` and ``Paging``: `began`, and then exactly one outcome.
  ///
  /// A pacer drops neither. A reply that is cancelled while a pacer holds it becomes a cancellation.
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
      return Effect([concat(surely(began), attempt).plan]) {
        Finally($0) { ending, context in
          guard ending == .finished, let result else {
            return cancelled(ending, context).map { Emission($0) }
          }
          return Emission(ended(result), ifCancelled: cancelled(.cancelled, context))
        }
      }
    }
  }

  /// Lets the effects that this one replaces know of it, if it is sure to start in the same turn.
  func announced(as name: some Hashable) -> Effect {
    Effect([plan]) {
      $0.startsAtOnce ? $0.claim($0.scope.key(for: name)) : nil
    }
  }
}

extension EffectContext {
  func isAboutToStart(_ name: some Hashable) -> Bool {
    scope.key(for: name).holders.contains { !$0.hasStarted }
  }
}
