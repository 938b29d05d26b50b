import ChairliftLists

/// An alert or an action sheet: a question with a few answers. It shows while it is the top entry
/// of the routes, and can always be cancelled.
@MainActor
public struct Dialog {
  /// How UIKit shows a dialog. Other hosts show both styles alike.
  @frozen
  public enum Style: Sendable {
    /// An alert, in the middle of the screen.
    case alert
    /// An action sheet, which a phone shows at the bottom of the screen.
    case actionSheet
  }

  /// The question that the dialog asks.
  public let title: String
  /// The text under the title.
  public let message: String?
  /// Whether UIKit shows the dialog as an alert or an action sheet.
  public let style: Style
  /// The dialog's buttons. The last one cancels.
  public let choices: [RowAction]

  /// Creates a dialog, which always has a button that cancels it.
  ///
  /// - Parameters:
  ///   - title: The question.
  ///   - message: The text under the title.
  ///   - style: Whether UIKit shows an alert or an action sheet.
  ///   - cancel: The title of the cancel button. By default it is "Cancel", or "OK" if there are no
  ///     actions.
  ///   - actions: Lists the buttons. One with the cancel button's title becomes that button, and
  ///     runs however the user cancels.
  public init(
    _ title: String, message: String? = nil, style: Style = .alert, cancel: String? = nil,
    @RowActionsBuilder actions: () -> [RowAction] = { [] }
  ) {
    (self.title, self.message, self.style) = (title, message, style)
    var others = actions()
    let cancelTitle = cancel ?? (others.isEmpty ? "OK" : "Cancel")
    let own = others.firstIndex { $0.title == cancelTitle }.map { others.remove(at: $0) }
    choices = others + [own ?? RowAction(cancelTitle) {}]
  }
}

extension ListBuilder {
  /// Says where a dialog belongs.
  @available(
    *, unavailable,
    message: "present a route, and return the Dialog from the navigator's destination"
  )
  public static func buildExpression(_ dialog: Dialog) -> ListContent { fatalError() }
}
