/// A command on a row, offered by a swipe or a context menu.
public struct RowAction {
  /// The side of the row that a swipe reveals.
  @frozen
  public enum Edge: Sendable {
    /// The start of the row.
    case leading
    /// The end of the row.
    case trailing
  }

  /// What the user sees.
  public let title: String
  /// Whether the command deletes or discards something.
  public let isDestructive: Bool
  /// A picture for it. Hosts that have room for only one show it in place of the title.
  public let icon: Element.ImageSource?
  /// The colour of its swipe button, if that is not the host's own.
  public let color: Element.Color?
  package private(set) var run: () -> Void
  /// What brings the command up. A swipe and a menu may each have a command of the same title.
  var gesture: RowGesture = .menu
  /// Which it is of the commands that have this title and gesture, and how many those are.
  var namesakes: (rank: Int, count: Int) = (0, 1)

  /// Creates a command.
  @MainActor
  public init(_ title: String, isDestructive: Bool = false, action: @escaping () -> Void) {
    self.init(title, icon: nil, color: nil, isDestructive: isDestructive, action: action)
  }

  /// Creates a command with an icon or a colour.
  @MainActor
  @_disfavoredOverload
  public init(
    _ title: String, icon: Element.ImageSource? = nil, color: Element.Color? = nil,
    isDestructive: Bool = false, action: @escaping () -> Void
  ) {
    (self.title, self.icon, self.color, self.isDestructive) = (title, icon, color, isDestructive)
    run = action
  }

  /// A copy that a view can keep. It is enough to name the command to the driver.
  package var withoutClosure: RowAction {
    var action = self
    action.run = {}
    return action
  }
}

enum RowGesture: Hashable {
  case swipe(RowAction.Edge)
  case menu
}
