/// What goes around a screen's list. These follow the state, and need no navigator.
extension ListOption {
  /// Sets the screen's title, in place of the one that it was made with.
  public static func title(_ title: String) -> ListOption {
    ListOption { $0.frame.title = title }
  }

  /// Adds a button to the title bar.
  ///
  /// - Parameters:
  ///   - title: The button's title. With an icon, it is only read aloud.
  ///   - icon: An image to show in place of the title.
  ///   - edge: The side of the bar that it is on.
  ///   - isDisabled: Whether it is dimmed and takes no tap.
  ///   - fileID: With `line`, it identifies the button from one update to the next.
  ///   - line: See `fileID`.
  ///   - action: Runs when the button is tapped.
  public static func barButton(
    _ title: String, icon: Element.ImageSource? = nil, edge: RowAction.Edge = .trailing,
    isDisabled: Bool = false, fileID: StaticString = #fileID, line: Int = #line,
    action: @escaping () -> Void
  ) -> ListOption {
    let button = BarButton(
      id: .init(site: "\(fileID):\(line)"), title: title, icon: icon, edge: edge,
      isDisabled: isDisabled)
    return ListOption { $0.frame.add(button, action: action) }
  }

  /// Adds a button that opens a menu to the title bar.
  ///
  /// - Parameters:
  ///   - title: The button's title. With an icon, it is only read aloud.
  ///   - icon: An image to show in place of the title.
  ///   - edge: The side of the bar that it is on.
  ///   - isDisabled: Whether it is dimmed and takes no tap.
  ///   - fileID: With `line`, it identifies the button from one update to the next.
  ///   - line: See `fileID`.
  ///   - actions: Lists the menu's commands. With none, the button is disabled.
  public static func barMenu(
    _ title: String, icon: Element.ImageSource? = nil, edge: RowAction.Edge = .trailing,
    isDisabled: Bool = false, fileID: StaticString = #fileID, line: Int = #line,
    @RowActionsBuilder actions: () -> [RowAction]
  ) -> ListOption {
    let menu = actions()
    let button = BarButton(
      id: .init(site: "\(fileID):\(line)"), title: title, icon: icon, edge: edge,
      isDisabled: isDisabled || menu.isEmpty, menu: menu)
    return ListOption { $0.frame.add(button) {} }
  }

  /// Adds a search field in or under the title bar.
  ///
  /// As in a text field, what the user types stays until the work that `onChange` started has
  /// ended.
  ///
  /// - Parameters:
  ///   - placeholder: What the field shows while it is empty.
  ///   - text: The text that your state has now.
  ///   - onChange: Gets the whole new text after each edit.
  ///   - onSubmit: Runs when the user presses Return.
  public static func searchField(
    _ placeholder: String, text: String, onChange: @escaping (String) -> Void,
    onSubmit: @escaping () -> Void = {}
  ) -> ListOption {
    ListOption {
      $0.frame.search = FrameOptions.Search(
        placeholder: placeholder, text: text, onChange: onChange, onSubmit: onSubmit)
    }
  }

  /// Keeps the screen open when the user tries to close it, and runs `action` instead.
  ///
  /// Include the option only while the screen should stay, as when it has unsaved changes.
  public static func onCloseAttempt(_ action: @escaping () -> Void) -> ListOption {
    ListOption { $0.frame.onCloseAttempt = action }
  }
}

/// The options of a screen's frame, gathered.
@MainActor
struct FrameOptions {
  @MainActor
  struct Search {
    let placeholder: String
    var text: String
    var onChange: (String) -> Void = { _ in }
    var onSubmit: () -> Void = {}

    /// For a host that has no search bar of its own.
    var field: Element {
      Element.textField(placeholder, text: text, onChange: onChange).onSubmit(onSubmit)
        .returnKey(.search).capitalization(.never).autocorrection(false)
    }
  }

  var title: String?
  private(set) var buttons: [(button: BarButton, action: () -> Void)] = []
  var search: Search?
  var onCloseAttempt: (() -> Void)?

  nonisolated init() {}

  var withoutClosures: FrameOptions {
    var bare = self
    bare.buttons = buttons.map { ($0.button.withoutClosures, {}) }
    bare.search = search.map { Search(placeholder: $0.placeholder, text: $0.text) }
    bare.onCloseAttempt = onCloseAttempt.map { _ in {} }
    return bare
  }

  fileprivate mutating func add(_ new: BarButton, action: @escaping () -> Void) {
    var button = new
    button.id.rank = buttons.count { $0.button.id.site == new.id.site }
    buttons.append((button, action))
  }
}
