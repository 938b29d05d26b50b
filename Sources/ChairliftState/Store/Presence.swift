/// Follows a child that may go through each state of its parent. Once gone, it stays gone.
@MainActor
final class Presence<Parent, Child> {
  private(set) var last: Child
  private(set) var isGone: Bool = false

  var onGone: (() -> Void)?

  private let select: (Parent) -> Child?
  private let isSame: (Child) -> Bool
  /// It must see every state, as a child may go and come back between two reads.
  private var subscription: SubscriptionToken?

  /// Fails if the child is absent.
  init?(
    of select: @escaping (Parent) -> Child?, in parent: Parent,
    subscribe: (@escaping (Parent) -> Void) -> SubscriptionToken
  ) {
    guard let child = select(parent) else { return nil }
    self.select = select
    last = child
    isSame = { [id = identity(of: child)] in id == nil || identity(of: $0) == id }
    subscription = subscribe { [weak self] in _ = self?.current(in: $0) }
  }

  /// The child in the parent's newest state, unless it has gone.
  func current(in parent: Parent) -> Child? {
    guard !isGone, let child = select(parent), isSame(child) else {
      (isGone, subscription) = (true, nil)
      onGone.take()?()
      return nil
    }
    last = child
    return child
  }
}
