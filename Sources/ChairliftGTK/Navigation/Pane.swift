#if GTK && os(Linux)
import CGtk
import ChairliftLists
import ChairliftNavigation

/// The main window or a sheet's: the top screen of a stack, under its title bar.
final class Pane: AppWindow {
  let tabs: TabSwitcher
  private(set) var host: GTKHost?

  private let header: HeaderBar
  private let content = BoxWidget()
  private weak var driver: NavigationDriver?
  private var wasMenuClicked: Bool = false

  init(
    size: (width: Int32, height: Int32), driver: NavigationDriver, over parent: AppWindow?,
    onCloseRequest: @escaping () -> Void
  ) {
    self.driver = driver
    tabs = TabSwitcher { [weak driver] in driver?.selectTab($0) }
    header = HeaderBar { [weak driver] in driver?.goBack() }
    super.init(over: parent, onCloseRequest: onCloseRequest)
    gtk_window_set_titlebar(typed(), header.pointer)
    gtk_window_set_default_size(typed(), size.width, size.height)
    gtk_window_set_child(typed(), content.pointer)
    header.menuDidChange = { [weak self] in self?.menuDidChange(isOpen: $0) }
    onKey(isFirst: true) { [weak self] in self?.intercept($0) ?? false }
    onKey(isFirst: false) { [weak self] in self?.didPress($0) ?? false }
  }

  func show(_ new: GTKHost?, canGoBack: Bool) {
    header.canGoBack = canGoBack
    guard new !== host else { return }
    host?.keeper.leave()
    host?.onUpdate = {}
    host = new
    new?.onUpdate = { [weak self] in self?.followHost() }
    // GTK would go on sending keys to the page that has left.
    clearWindowFocus()
    content.setChildren(new.map { [tabs, $0.page] } ?? [])
    followHost()
    new?.keeper.comeBack()
  }

  /// A menu would float over the window that comes on top, and take its first click.
  func closeMenus() {
    header.closeMenus()
    for row in host?.rowWidgets ?? [] { row.closeMenu() }
  }

  /// GTK would give the focus to some control before any has its place, and a field would keep it.
  override func present() {
    for part in [content, header] { gtk_widget_set_can_focus(part.pointer, 0) }
    super.present()
    for part in [content, header] { gtk_widget_set_can_focus(part.pointer, 1) }
  }

  override func destroy() {
    show(nil, canGoBack: false)
    super.destroy()
  }

  private func followHost() {
    gtk_window_set_title(typed(), host?.driver.frame.title.cSafe)
    let hadFocus = header.containsFocus
    header.show(host?.driver)
    // GTK would pass the focus to a field, and select its text.
    if hadFocus, !header.containsFocus { leaveHeader() }
  }

  func intercept(_ key: KeyPress) -> Bool {
    guard let host else { return false }
    if key.code == GDK_KEY_F6 {
      if header.containsFocus { leaveHeader() } else { enterHeader() }
      return true
    }
    if key.hasControl, key.turnsPage, tabs.turn(by: key.code == GDK_KEY_Page_Up ? -1 : 1) {
      return true
    }
    layOutNewPage()
    return header.containsFocus ? header.handle(key) : ListKeys(host: host).handle(key)
  }

  /// A page gets its size with the next frame, and a key that comes sooner would find no rows.
  private func layOutNewPage() {
    guard host?.page.width == 0, content.width > 0, let (x, y) = content.bounds(in: self) else {
      return
    }
    content.place(x: x.lowerBound, y: y.lowerBound, width: x.length, height: y.length)
  }

  private func didPress(_ key: KeyPress) -> Bool {
    switch key.code {
    case GDK_KEY_Escape where header.containsFocus: leaveHeader()
    case GDK_KEY_Escape: if driver?.layout.canGoBack == true { driver?.goBack() }
    case GDK_KEY_F5: if host?.driver.canRefresh == true { host?.driver.refresh() }
    default: return false
    }
    return true
  }

  /// A menu that keys have opened gives the focus back to its button.
  private func menuDidChange(isOpen: Bool) {
    if isOpen {
      wasMenuClicked = !header.containsFocus
      host?.keeper.leave()
    } else if wasMenuClicked {
      leaveHeader()
    }
  }

  private func enterHeader() {
    host?.keeper.leave()
    header.moveFocus(by: 1)
    if !header.containsFocus { host?.keeper.comeBack() }
  }

  private func leaveHeader() {
    clearWindowFocus()
    host?.keeper.comeBack()
  }
}
#endif
