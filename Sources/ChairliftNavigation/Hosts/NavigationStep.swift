/// One transition for a ``NavigationHost`` to make, such as a push or a dismissal.
@MainActor
public struct NavigationStep {
  /// The kinds of transition.
  @frozen
  public enum Change {
    /// The tabs and their stacks are all new. Nothing is presented.
    case start
    /// Another tab is selected. Nothing is presented.
    case select
    /// A tab's or a sheet's stack is replaced by these entries. The first is the same as before,
    /// and so says which stack it is.
    case stack([LiveEntry])
    /// A sheet with this stack, or a dialog, is presented on top.
    case present([LiveEntry])
    /// The sheet or dialog that starts with this entry goes, with all above it.
    case dismiss(LiveEntry)
  }

  /// What this step changes.
  public let change: Change
  /// The arrangement afterwards. A host with no animation can simply draw this.
  public let layout: NavigationLayout
  /// Whether to animate the change. It is false for one that is hidden, and for a change of tabs.
  public let isAnimated: Bool
}

extension NavigationLayout {
  /// The next transition on the way to `wanted`, or nil if this is it.
  func step(towards wanted: NavigationLayout) -> NavigationStep? {
    var next = self
    func step(_ change: NavigationStep.Change, isAnimated: Bool) -> NavigationStep {
      NavigationStep(change: change, layout: next, isAnimated: isAnimated)
    }
    // Sheets cannot be reordered, so all go that are above the first difference.
    let kept = zip(presented, wanted.presented).prefix { $0[0] == $1[0] }.count
    if kept < presented.count {
      next.presented.removeSubrange(kept...)
      return step(.dismiss(presented[kept][0]), isAnimated: true)
    }
    if tabs.map(\.stack.first) != wanted.tabs.map(\.stack.first) {
      (next, next.presented) = (wanted, [])
      return step(.start, isAnimated: false)
    }
    // A tab's stack is right before the tab shows.
    if let index = tabs.indices.first(where: { tabs[$0].stack != wanted.tabs[$0].stack }) {
      next.tabs[index] = wanted.tabs[index]
      let isSeen = index == selectedTab && index == wanted.selectedTab && presented.isEmpty
      return step(.stack(wanted.tabs[index].stack), isAnimated: isSeen)
    }
    if selectedTab != wanted.selectedTab {
      next.selectedTab = wanted.selectedTab
      return step(.select, isAnimated: false)
    }
    if let index = presented.indices.first(where: { presented[$0] != wanted.presented[$0] }) {
      next.presented[index] = wanted.presented[index]
      return step(.stack(wanted.presented[index]), isAnimated: index == kept - 1)
    }
    guard kept < wanted.presented.count else { return nil }
    next.presented.append(wanted.presented[kept])
    return step(.present(wanted.presented[kept]), isAnimated: true)
  }
}
