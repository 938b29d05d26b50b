#if os(iOS) || os(Linux)
import ChairliftLists

/// The colour behind a section. A decoration view is told nothing but its kind, so each colour has one.
final class SectionBackground: UICollectionReusableView {
  private static var colors: [String: Element.Color] = [:]

  static func item(_ color: Element.Color, in layout: UICollectionViewLayout)
    -> NSCollectionLayoutDecorationItem
  {
    let kind = "Chairlift background \(color)"
    colors[kind] = color
    layout.register(SectionBackground.self, forDecorationViewOfKind: kind)
    return .background(elementKind: kind)
  }

  override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
    super.apply(layoutAttributes)
    backgroundColor =
      layoutAttributes.representedElementKind.flatMap { Self.colors[$0] }?.background
  }
}
#endif
