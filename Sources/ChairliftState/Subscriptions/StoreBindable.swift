import ChairliftSupport

/// A view that shows one store or view model at a time, such as a reused cell.
///
/// Assigning ``store`` drops the earlier subscriptions and then calls ``bind(_:)``.
@MainActor
public protocol StoreBindable: AnyObject {
  /// The kind of store or view model shown.
  associatedtype Holder: StateHolder

  /// Storage for the store and its subscriptions. Declare it as `let binder = StoreBinder<…>()`.
  var binder: StoreBinder<Holder> { get }

  /// Whether the view exists yet. While it is false, binding waits for ``bindIfNeeded()``.
  var isReadyToBind: Bool { get }

  /// Subscribes to `store`. Capture the view weakly, since it holds these subscriptions.
  @ArrayBuilder<SubscriptionToken>
  func bind(_ store: Holder) -> [SubscriptionToken]
}

extension StoreBindable {
  /// True by default, so a store is bound as soon as it is assigned.
  public var isReadyToBind: Bool { true }

  /// The store shown. Assigning nil only unbinds. Reading it is tracked by Observation.
  public var store: Holder? {
    get {
      binder.signal.track()
      return binder.store
    }
    set {
      for token in binder.tokens { token.cancel() }
      binder.store = newValue
      binder.assignments += 1
      binder.signal.fire()
      bindIfNeeded()
    }
  }

  /// Binds the assigned store, if it had to wait for ``isReadyToBind``. Call it once the view
  /// exists.
  public func bindIfNeeded() {
    let assignment = binder.assignments
    guard isReadyToBind, binder.boundAssignment != assignment else { return }
    binder.boundAssignment = assignment
    let tokens = binder.store.map(bind) ?? []
    // A subscriber's first call may itself have assigned another store.
    if binder.assignments == assignment { binder.tokens = tokens }
  }
}

extension ArrayBuilder where Part == SubscriptionToken {
  /// Accepts a statement, such as setting a button's action.
  public static func buildExpression(_ statement: Void) -> [Part] { [] }
}

/// Holds a ``StoreBindable``'s store and subscriptions.
@MainActor
public final class StoreBinder<Holder: StateHolder> {
  fileprivate let signal = ChangeSignal()
  fileprivate var store: Holder?
  fileprivate var tokens: [SubscriptionToken] = []
  fileprivate var assignments: Int = 0
  fileprivate var boundAssignment: Int = 0

  /// Creates a binder with no store.
  public init() {}
}
