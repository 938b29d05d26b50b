/// How the sections of a list look.
public struct ListAppearance: Hashable, Sendable {
  private let isGrouped: Bool

  /// Rows run from side to side.
  public static let plain = ListAppearance(isGrouped: false)
  /// The rows of each section stand on a card, as in the Settings app. Grids and carousels have none.
  public static let insetGrouped = ListAppearance(isGrouped: true)
}
