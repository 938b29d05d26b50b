/// A value that takes time to get. The last one is kept while reloading and after a failure.
@frozen
public enum Async<Value> {
  /// Nothing has been asked for.
  case notStarted
  /// A request is in flight.
  case loading(previous: Value?)
  /// A value has loaded, and no later request has failed or is in flight.
  case success(Value)
  /// The latest request failed.
  case failure(any Error, previous: Value?)

  /// The latest value that loaded. Setting it edits the value, and keeps a loading or failed phase.
  public var value: Value? {
    get {
      switch self {
      case .notStarted: nil
      case .loading(let previous), .failure(_, let previous): previous
      case .success(let value): value
      }
    }
    set {
      switch self {
      case .notStarted, .success: self = newValue.map(Async.success) ?? .notStarted
      case .loading: self = .loading(previous: newValue)
      case .failure(let error, _): self = .failure(error, previous: newValue)
      }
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
}

extension Async: Sendable where Value: Sendable {}

extension Async: Equatable where Value: Equatable {
  /// Compares two fields. Failures are equal when their errors have the same type and description.
  public static func == (left: Async, right: Async) -> Bool {
    left.isLoading == right.isLoading && left.value == right.value
      && ComparableError(left.error) == ComparableError(right.error)
  }
}

extension StateHolder {
  /// Calls back when an ``Async`` field succeeds or fails, and now if it already has.
  ///
  /// A cancelled request puts the earlier value back, which calls neither closure.
  ///
  /// - Parameters:
  ///   - select: Picks the field from the state. A key path will do.
  ///   - onSuccess: Gets the value that has loaded.
  ///   - onFailure: Gets the error.
  public func subscribe<Value: Equatable>(
    toAsync select: @escaping (State) -> Async<Value>, onSuccess: @escaping (Value) -> Void,
    onFailure: @escaping (any Error) -> Void = { _ in }
  ) -> SubscriptionToken {
    var wasLoading = false
    weak var source: SubscriptionSource?
    let token = subscribe(to: select) { field in
      let isPutBack = wasLoading && source?.isAnnouncingCancellation == true
      wasLoading = field.isLoading
      switch field {
      case .success(let value): if !isPutBack { onSuccess(value) }
      case .failure(let error, _): onFailure(error)
      case .notStarted, .loading: break
      }
    }
    source = token.source
    return token
  }
}
