/// A titled command, offered by a swipe, a context menu, a bar menu or a dialog.
public struct RowAction {
  /// A side of a row, or of the title bar.
  @frozen
  public enum Edge: Sendable {
    /// The side on which reading starts.
    case leading
    /// The side on which reading ends.
    case trailing
  }

  /// The command's title.
  public let title: String
  /// Whether the command deletes or discards something.
  public let isDestructive: Bool
  /// The command's icon. A host that has no room for both shows it in place of the title.
  public let icon: Element.ImageSource?
  /// The colour of the command's swipe button, or nil for the host's default.
  public let color: Element.Color?
  package private(set) var run: () -> Void
  /// What brings the command up. A swipe and a menu may each have a command of the same title.
  var gesture: RowGesture = .menu
  /// Which it is of the commands that have this title and gesture, and how many those are.
  var namesakes: (rank: Int, count: Int) = (0, 1)

  /// Creates a command.
  ///
  /// - Parameters:
  ///   - title: What the user sees.
  ///   - isDestructive: Whether it deletes or discards something, which hosts show as a warning.
  ///   - action: Runs when the user chooses the command.
  @MainActor
  public init(_ title: String, isDestructive: Bool = false, action: @escaping () -> Void) {
    self.init(title, icon: nil, color: nil, isDestructive: isDestructive, action: action)
  }

  /// Creates a command with an icon or a colour.
  ///
  /// - Parameters:
  ///   - title: What the user sees.
  ///   - icon: An image to show with the title, or in its place where there is no room for both.
  ///   - color: The colour of its swipe button, or nil for the host's default.
  ///   - isDestructive: Whether it deletes or discards something, which hosts show as a warning.
  ///   - action: Runs when the user chooses the command.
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
