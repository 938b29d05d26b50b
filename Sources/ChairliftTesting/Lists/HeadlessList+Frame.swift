import ChairliftLists
import ChairliftText

extension HeadlessList {
  /// The screen's title.
  public var title: String { driver.frame.title }

  /// The buttons in the title bar. ``tap(_:)`` finds them too.
  public var barButtons: [BarButton] { driver.frame.buttons }

  /// Taps a button in the title bar, even if the list has one of that title.
  public func tapBarButton(_ title: String) throws {
    try act { driver.frame.tap(try barButton(title, opensMenu: false)) }
  }

  /// Opens the menu of a button in the title bar, and taps one of its commands.
  ///
  /// - Parameters:
  ///   - title: The title of the button.
  ///   - command: The title of the command.
  public func openBarMenu(_ title: String, choosing command: String) throws {
    try act {
      let button = try barButton(title, opensMenu: true)
      let titles = button.menu?.map(\.title) ?? []
      guard let offset = titles.firstIndex(of: command) else {
        throw failure("The menu \"\(title)\" offers \(titles), not \"\(command)\".")
      }
      driver.frame.choose(offset, from: button)
    }
  }

  /// Tries to close the screen, which runs its `onCloseAttempt`. It throws if there is none.
  public func attemptClose() throws {
    try act {
      guard driver.frame.attemptClose() else {
        throw failure("The screen has no `onCloseAttempt`.")
      }
    }
  }

  func barButton(_ title: String, opensMenu: Bool) throws -> BarButton {
    try requireReach()
    let named = try aimed(barButtons.filter { $0.title == title }, title)
    guard let button = named.first(where: { !$0.isDisabled }) else {
      throw failure(
        named.isEmpty
          ? "The title bar has \(barButtons.map(\.title)), not \"\(title)\"."
          : "The bar button \"\(title)\" is disabled.", isRefusal: !named.isEmpty)
    }
    guard (button.menu != nil) == opensMenu else {
      throw failure(
        "\"\(title)\" \(opensMenu ? "has no menu" : "opens a menu: use `openBarMenu`").")
    }
    return button
  }
}
