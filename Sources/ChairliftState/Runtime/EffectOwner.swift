import ChairliftSupport

/// What the runtime needs of the state that its effects belong to.
///
/// Effects are generic over their output alone, so they reach the state through `Any`.
@MainActor
protocol EffectOwner: AnyObject {
  var id: SourceID { get }
  var hasSubscribers: Bool { get }
  /// Whether subscribers are hearing of a mutation.
  var isAnnouncing: Bool { get }
  var subscriptionSource: SubscriptionSource { get }
  var currentState: Any { get }
  /// The state that `afterMutation` last spoke of, where scopes look for their children.
  var scopeState: Any { get }
  /// Waits until `scopeState` has every write so far. It is nil if there are none to wait for.
  var pendingWrites: (@MainActor () async -> Void)? { get }
  /// Called after each mutation. It is set only while there are scopes, to keep `send` cheap.
  var afterMutation: (() -> Void)? { get set }
}

extension StateCell: EffectOwner {
  var hasSubscribers: Bool { subscribers.hasAny }
  var isAnnouncing: Bool { subscribers.round.isUnderWay }
  var subscriptionSource: SubscriptionSource { subscribers.source }
  var currentState: Any { value }
  var scopeState: Any { value }
  var pendingWrites: (@MainActor () async -> Void)? { nil }
}
