/// The views of one toolkit, which carry out the steps of a ``NavigationDriver``.
@MainActor
public protocol NavigationHost: AnyObject {
  /// Whether a transition or a gesture is under way, whoever began it. Steps wait meanwhile. Call the
  /// driver's ``NavigationDriver/setNeedsUpdate()`` when it ends.
  var isBusy: Bool { get }

  /// Returns the entries of `layout` that the toolkit has taken away by itself, as after a back
  /// swipe.
  ///
  /// The driver asks before each step, and never while the host is busy.
  func missingEntries(of layout: NavigationLayout) -> [LiveEntry]

  /// Begins a transition. Returns false if the toolkit refuses it, and it is then tried again.
  func perform(_ step: NavigationStep) -> Bool

  /// Lets go of the view of an entry that has closed, if there is one.
  func release(_ entry: LiveEntry)
}

extension NavigationHost {
  /// Always false, which suits a host whose transitions take no time.
  public var isBusy: Bool { false }

  /// Returns no entries, which suits a toolkit that never closes one by itself.
  public func missingEntries(of layout: NavigationLayout) -> [LiveEntry] { [] }
}
