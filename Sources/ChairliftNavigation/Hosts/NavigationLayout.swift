import ChairliftLists

/// How a navigator's entries are arranged.
@MainActor
public struct NavigationLayout {
  /// A tab, or the one stack of a navigator that has none.
  public struct Tab {
    /// The tab's name in the tab bar.
    public let title: String
    /// The tab's image in the tab bar.
    public let icon: Element.ImageSource?
    /// The tab's root, and then the screens pushed on it.
    public internal(set) var stack: [LiveEntry]
  }

  /// The tabs, in order. A navigator with no tab bar has one, and there are none before the first
  /// step.
  public internal(set) var tabs: [Tab] = []
  /// Whether to draw a tab bar.
  public internal(set) var hasTabBar: Bool = false
  /// The offset of the tab that shows.
  public internal(set) var selectedTab: Int = 0
  /// The sheets and dialogs over the selected tab, from the bottom up. Each is a sheet's stack, or
  /// a dialog alone.
  public internal(set) var presented: [[LiveEntry]] = []

  /// The selected tab's stack, and then those of ``presented``. A person sees the last entry of each.
  public var layers: [[LiveEntry]] {
    let stack = selectedTab < tabs.count ? tabs[selectedTab].stack : []
    return stack.isEmpty ? presented : [stack] + presented
  }

  /// Whether there is an entry on top that a person could close.
  public var canGoBack: Bool { layers.joined().count > 1 }

  package var entries: [LiveEntry] { tabs.flatMap(\.stack) + presented.joined() }

  /// A sheet goes with its first entry.
  mutating func remove(_ closed: [LiveEntry]) {
    for index in tabs.indices { tabs[index].stack.removeAll(where: closed.contains) }
    presented = presented.filter { !closed.contains($0[0]) }.map {
      $0.filter { !closed.contains($0) }
    }
  }
}
