import ChairliftSupport

extension Async {
  /// Something that happened to a request. Hand it to ``Async/apply(_:)``.
  public struct RequestEvent {
    fileprivate enum Kind {
      case began, cancelled
      case ended(Result<Value, any Error>)
    }

    fileprivate let kind: Kind

    /// The request's outcome. It is nil when the request began or was cancelled.
    public var result: Result<Value, any Error>? {
      if case .ended(let result) = kind { result } else { nil }
    }
  }

  /// Updates this field for an event of its request. A failure or a cancellation keeps the value.
  public mutating func apply(_ event: RequestEvent) {
    switch event.kind {
    case .began: self = .loading(previous: value)
    case .ended(.success(let value)): self = .success(value)
    case .ended(.failure(let error)): self = .failure(error, previous: value)
    case .cancelled: if isLoading { self = value.map(Async.success) ?? .notStarted }
    }
  }

  /// Returns an effect that loads this field. Pass each of its events to ``apply(_:)``.
  ///
  /// In `mutate`: `state.user.request(id: "user") { try await api.user() }.map(Mutation.user)`.
  /// After `.cancel(id:)` the field stops loading.
  ///
  /// - Parameters:
  ///   - id: The request's cancellation id. A newer request with the same id replaces this one.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Returns the field's value.
  @MainActor
  public func request(
    id: some Hashable, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async throws -> Value
  ) -> Effect<RequestEvent> {
    Self.request(id: id, isForLoadingField: isLoading, fileID: fileID, line: line, work)
  }

  /// Returns an effect that delivers new values for this field: loading, then success or failure.
  ///
  /// They are made from the field as it is now, so a failure or a cancellation undoes any edit made
  /// during the request. Prefer ``request(id:fileID:line:_:)``, which keeps such edits.
  ///
  /// - Parameters:
  ///   - id: The request's cancellation id. A newer request with the same id replaces this one.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - work: Returns the field's value.
  @MainActor
  public func load(
    id: some Hashable, fileID: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @MainActor () async throws -> Value
  ) -> Effect<Async> {
    request(id: id, fileID: fileID, line: line, work).map { event in
      var next = Async.loading(previous: value)
      next.apply(event)
      return next
    }
  }

  /// A replaced request ends its loading phase, unless a request for the same field begins at once
  /// and takes that over. One id loads one field at a time, so the newer request is for the same
  /// field if that field is loading, or if it is this very request again.
  @MainActor
  static func request(
    id: some Hashable, isForLoadingField: Bool, fileID: StaticString, line: Int,
    _ work: @escaping @MainActor () async throws -> Value
  ) -> Effect<RequestEvent> {
    let ofLoadingField = Successor(id: id, only: nil)
    let ofThisRequest = Successor(id: id, only: SourceID())
    return Effect.request(fileID: fileID, line: line, began: RequestEvent(kind: .began), work: work)
    {
      RequestEvent(kind: .ended($0))
    } cancelled: { ending, context in
      let isTakenOver =
        ending == .replaced
        && [ofLoadingField, ofThisRequest].contains(where: context.isAboutToStart)
      return isTakenOver ? nil : RequestEvent(kind: .cancelled)
    }
    .announced(as: isForLoadingField ? ofLoadingField : ofThisRequest)
    .cancellable(id: id)
  }

  /// The name under which a request that is about to start can be found by the one it replaces.
  private struct Successor: Hashable {
    let id: AnyHashable
    /// The one request that it may take over from, or nil for any that has `id`.
    let only: SourceID?
  }
}

extension Async.RequestEvent: Sendable where Value: Sendable {}
extension Async.RequestEvent.Kind: Sendable where Value: Sendable {}
