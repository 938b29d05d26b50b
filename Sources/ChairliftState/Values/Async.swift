/// A value that takes time to get. The last one is kept while reloading and after a failure.
@frozen
public enum Async<Value> {
  /// Nothing has been asked for.
  case notStarted
  /// A request is in flight.
  case loading(previous: Value?)
  /// The latest request succeeded.
  case success(Value)
  /// The latest request failed.
  case failure(any Error, previous: Value?)

  /// The latest value that loaded.
  public var value: Value? {
    switch self {
    case .notStarted: nil
    case .loading(let previous), .failure(_, let previous): previous
    case .success(let value): value
    }
  }

  /// The error, if the latest request failed.
  public var error: (any Error)? {
    if case .failure(let error, _) = self { error } else { nil }
  }

  /// Whether a request is in flight.
  public var isLoading: Bool {
    if case .loading = self { true } else { false }
  }

  /// The same phase, with `previous` as the value that loaded before.
  func keeping(_ previous: Value?) -> Async {
    switch self {
    case .notStarted: previous.map(Async.success) ?? .notStarted
    case .loading: .loading(previous: previous)
    case .success: self
    case .failure(let error, _): .failure(error, previous: previous)
    }
  }
}

extension Async: Sendable where Value: Sendable {}

extension Async: Equatable where Value: Equatable {
  /// Failures are equal when their errors have the same type and description.
  public static func == (left: Async, right: Async) -> Bool {
    left.isLoading == right.isLoading && left.value == right.value
      && ComparableError(left.error) == ComparableError(right.error)
  }
}

/// An error that compares by type and description, so that states holding one can be `Equatable`.
struct ComparableError: Equatable, Sendable {
  let error: any Error

  init?(_ error: (any Error)?) {
    guard let error else { return nil }
    self.error = error
  }

  static func == (left: ComparableError, right: ComparableError) -> Bool {
    type(of: left.error) == type(of: right.error) && "\(left.error)" == "\(right.error)"
  }
}

extension StateHolder {
  /// Calls back when an ``Async`` field succeeds or fails, and now if it already has.
  public func subscribe<Value: Equatable>(
    toAsync select: @escaping (State) -> Async<Value>, onSuccess: @escaping (Value) -> Void,
    onFailure: @escaping (any Error) -> Void = { _ in }
  ) -> SubscriptionToken {
    subscribe(to: select) { field in
      switch field {
      case .success(let value): onSuccess(value)
      case .failure(let error, _): onFailure(error)
      case .notStarted, .loading: break
      }
    }
  }
}
