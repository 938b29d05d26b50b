#if os(iOS) || os(Linux)
import ChairliftLists

extension ListSection {
  /// Lays the section out with an `NSCollectionLayoutSection` of your own, in a ``CollectionList``.
  ///
  /// The list adds the section's background, and its header and footer unless your layout has
  /// boundary items for them. Give the section the closest `layout` as well. Other hosts draw that
  /// one, and it says whether the items are rows with margins or bare tiles, and whether they
  /// scroll sideways.
  ///
  /// - Parameter make: Returns the layout. It runs again whenever the sections are rebuilt. What it
  ///   reads is not tracked, so read the state outside it.
  public func compositionalLayout(
    _ make: @escaping @MainActor (any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection
  ) -> ListSection {
    customizing { $0.section = make }
  }

  /// Changes the configuration of a list section in a ``CollectionList``, such as its separators.
  ///
  /// - Parameter change: Edits the configuration, in which the swipe actions are already set up.
  public func listConfiguration(
    _ change: @escaping @MainActor (inout UICollectionLayoutListConfiguration) -> Void
  ) -> ListSection {
    customizing { $0.list = change }
  }

  private func customizing(_ change: (inout CustomLayout) -> Void) -> ListSection {
    var (section, custom) = (self, hostLayout as? CustomLayout ?? CustomLayout())
    change(&custom)
    section.hostLayout = custom
    return section
  }
}

/// What a section has asked of the compositional layout.
struct CustomLayout {
  var section: (@MainActor (any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection)?
  var list: (@MainActor (inout UICollectionLayoutListConfiguration) -> Void)?
}

@MainActor
extension CustomLayout {
  init?(ofSection index: Int, in driver: ListDriver) {
    guard let custom = driver.hostLayout(ofSection: index) as? CustomLayout else { return nil }
    self = custom
  }

  /// For a view whose layout is not the list's.
  static func reportAny(in driver: ListDriver) {
    guard driver.sections.contains(where: { $0.hostLayout != nil }) else { return }
    driver.reports.report(
      "Only the list's own compositional layout follows `compositionalLayout` and `listConfiguration`.",
      remedy: "Use a `CollectionList` without `keepsLayout`.")
  }
}
#endif
