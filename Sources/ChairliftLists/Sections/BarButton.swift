/// A button in a screen's title bar, as a host sees it. It holds none of the app's closures.
public struct BarButton: Equatable, Identifiable {
  /// An identity that stays the same while the button's title and other looks change.
  public struct ID: Hashable {
    let site: String
    /// How many earlier buttons come from the same line of code.
    var rank: Int = 0
  }

  /// The button's identity. Keep its view for as long as this stays the same.
  public internal(set) var id: ID
  /// The button's title. If it has an icon, the title is only read aloud.
  public let title: String
  /// An image to show in place of the title, where one can be drawn.
  public let icon: Element.ImageSource?
  /// The side of the bar that the button is on.
  public let edge: RowAction.Edge
  /// Whether the button is disabled.
  public let isDisabled: Bool
  /// The commands of the button's menu, or nil if it opens none.
  public internal(set) var menu: [RowAction]?

  /// Returns whether two buttons have the same identity and look the same.
  public static func == (left: BarButton, right: BarButton) -> Bool {
    (left.id, left.title, left.icon, left.edge, left.isDisabled)
      == (right.id, right.title, right.icon, right.edge, right.isDisabled)
      && left.hasSameMenu(as: right)
  }

  package func hasSameMenu(as other: BarButton) -> Bool {
    guard let menu, let others = other.menu else { return (menu == nil) == (other.menu == nil) }
    return menu.elementsEqual(others) {
      ($0.title, $0.icon, $0.isDestructive) == ($1.title, $1.icon, $1.isDestructive)
    }
  }

  var withoutClosures: BarButton {
    var button = self
    button.menu = menu?.map(\.withoutClosure)
    return button
  }
}
