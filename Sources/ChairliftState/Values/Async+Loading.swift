extension Async {
  /// An effect that delivers each next value of this field: loading, then success or failure.
  ///
  /// In a reactor: `state.user.load(id: "user") { try await api.user() }.map(Mutation.setUser)`.
  /// A newer load with `id` replaces this one. After `.cancel(id:)` the field stops loading.
  @MainActor
  public func load(
    id: some Hashable, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async throws -> Value
  ) -> Effect<Async> {
    .concat(
      .just(.loading(previous: value)),
      .run(fileID: fileID, line: line) { send in await send(.success(try await work())) }
    )
    .catch { .just(.failure($0, previous: value)) }
    .onEnding { ending, context in
      // A newer load takes over the loading phase. Any other cancellation must end it.
      let isReloading = context.enclosingClaims.last?.cancellation == .replaced
      return ending >= .cancelled && !isReloading ? Async.notStarted.keeping(value) : nil
    }
    .cancellable(id: id)
  }
}
