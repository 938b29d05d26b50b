#if os(iOS) || os(Linux)
import ChairliftLists

/// What a ``SectionsLayout`` asks of the list that it lays out.
@MainActor
protocol SectionsLayoutHost: AnyObject {
  var driver: ListDriver { get }
  var commands: RowCommands { get }
  /// Nil once the list has left its view.
  var listView: UIScrollView? { get }
}

/// The compositional layout that follows a list's sections.
final class SectionsLayout: UICollectionViewCompositionalLayout {
  /// The space above and below an inset group that has no header or footer there.
  private static let groupGap: Double = 18

  static func make(for host: any SectionsLayoutHost) -> SectionsLayout {
    SectionsLayout { [weak host] index, environment in
      let style = host?.driver.style(ofSection: index) ?? SectionStyle()
      let custom = host.flatMap { CustomLayout(ofSection: index, in: $0.driver) }
      let section =
        custom?.section?(environment) ?? standard(style, custom, in: environment, host: host)
      let kinds = section.boundarySupplementaryItems.map(\.elementKind)
      section.boundarySupplementaryItems += boundaries(style).filter {
        !kinds.contains($0.elementKind)
      }
      let layout = (host?.listView as? UICollectionView)?.collectionViewLayout
      if let color = style.background, !style.isInsetGrouped || custom?.section != nil, let layout {
        section.decorationItems += [SectionBackground.item(color, in: layout)]
      }
      if (section.orthogonalScrollingBehavior != .none) != style.isCarousel {
        host?.driver.reports.report(
          "A section's own layout and its `layout` disagree on whether it scrolls sideways.",
          remedy: "Give it `.layout(.carousel(itemWidth:))` if, and only if, it does.")
      }
      return section
    }
  }

  private static func standard(
    _ style: SectionStyle, _ custom: CustomLayout?,
    in environment: any NSCollectionLayoutEnvironment, host: (any SectionsLayoutHost)?
  ) -> NSCollectionLayoutSection {
    var list = list(style, host: host)
    custom?.list?(&list)
    let section = rows(style, list: list, in: environment)
    var insets = style.insets
    if style.isInsetGrouped {
      let gutter = host?.listView?.gutter ?? 16
      (insets.leading, insets.trailing) = (insets.leading + gutter, insets.trailing + gutter)
      insets.top += style.hasHeader ? 0 : groupGap
      insets.bottom += style.hasFooter ? 0 : groupGap
    }
    section.contentInsets = NSDirectionalEdgeInsets(
      top: CGFloat(insets.top), leading: CGFloat(insets.leading), bottom: CGFloat(insets.bottom),
      trailing: CGFloat(insets.trailing))
    section.contentInsetsReference = .safeArea
    section.supplementaryContentInsetsReference = .safeArea
    return section
  }

  private static func rows(
    _ style: SectionStyle, list: UICollectionLayoutListConfiguration,
    in environment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    let section: NSCollectionLayoutSection
    let height = height(style.rowHeight)
    let grid = GridMetrics(
      style, width: Double(environment.container.effectiveContentSize.width),
      textScale: environment.traitCollection.textScale)
    let itemSize = NSCollectionLayoutSize(
      widthDimension: .absolute(CGFloat(grid.itemWidth)), heightDimension: height)
    let item = NSCollectionLayoutItem(layoutSize: itemSize)
    switch style.layout {
    case .list:
      section = .list(using: list, layoutEnvironment: environment)
      section.interGroupSpacing = CGFloat(style.lineSpacing)
    case .columns, .minimumWidth:
      let lineSize = NSCollectionLayoutSize(
        widthDimension: .fractionalWidth(1), heightDimension: height)
      // Tiles match the tallest on their line. A carousel's cannot: all would have to be measured.
      let tileSize = NSCollectionLayoutSize(
        widthDimension: itemSize.widthDimension,
        heightDimension: style.rowHeight == nil ? .uniformAcrossSiblings(estimate: 44) : height)
      let line: NSCollectionLayoutGroup = .horizontal(
        layoutSize: lineSize, repeatingSubitem: NSCollectionLayoutItem(layoutSize: tileSize),
        count: grid.columns)
      line.interItemSpacing = .fixed(CGFloat(style.itemSpacing))
      section = NSCollectionLayoutSection(group: line)
      section.interGroupSpacing = CGFloat(style.lineSpacing)
    case .carousel:
      section = NSCollectionLayoutSection(
        group: .horizontal(layoutSize: itemSize, repeatingSubitem: item, count: 1))
      section.orthogonalScrollingBehavior = style.isPaging ? .groupPaging : .continuous
      section.interGroupSpacing = CGFloat(style.itemSpacing)
    }
    return section
  }

  private static func height(_ points: Double?) -> NSCollectionLayoutDimension {
    points.map { .absolute(max(1, CGFloat($0))) } ?? .estimated(44)
  }

  private static func list(_ style: SectionStyle, host: (any SectionsLayoutHost)?)
    -> UICollectionLayoutListConfiguration
  {
    let commands = host?.commands
    var list = UICollectionLayoutListConfiguration(
      appearance: style.isInsetGrouped ? .insetGrouped : .plain)
    if style.background != nil || host?.driver.appearance == .insetGrouped {
      list.backgroundColor = .clear
    }
    list.showsSeparators = style.hasSeparators
    list.leadingSwipeActionsConfigurationProvider = { [weak commands] in
      commands?.swipeActions(at: $0, edge: .leading)
    }
    list.trailingSwipeActionsConfigurationProvider = { [weak commands] in
      commands?.swipeActions(at: $0, edge: .trailing)
    }
    return list
  }

  private static func boundaries(_ style: SectionStyle)
    -> [NSCollectionLayoutBoundarySupplementaryItem]
  {
    func size(_ points: Double?) -> NSCollectionLayoutSize {
      NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: height(points))
    }
    let header = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(style.headerHeight), elementKind: UICollectionView.elementKindSectionHeader,
      alignment: .top)
    header.pinToVisibleBounds = style.hasStickyHeader
    header.zIndex = 2
    let footer = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(style.footerHeight), elementKind: UICollectionView.elementKindSectionFooter,
      alignment: .bottom)
    return (style.hasHeader ? [header] : []) + (style.hasFooter ? [footer] : [])
  }
}
#endif
