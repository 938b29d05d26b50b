#if os(iOS) || os(Linux)
import ChairliftLists

/// A screen's buttons in the navigation bar, beside any of the app's own.
///
/// Items are kept by id and patched, since new ones would close a menu that is open.
@MainActor
final class BarItems {
  private let frame: ScreenFrame
  private var shown: [(button: BarButton, item: UIBarButtonItem)] = []
  private var placed: Set<UIBarButtonItem> = []
  private var hidesBackButton: Bool = false
  private weak var controller: UIViewController?
  private lazy var back = makeBackButton()
  private lazy var close = UIBarButtonItem(
    systemItem: .close, primaryAction: UIAction { [weak self] _ in self?.leave() })

  init(_ frame: ScreenFrame) {
    self.frame = frame
  }

  func follow(on controller: UIViewController) {
    self.controller = controller
    shown = frame.buttons.map { ($0, patchedItem(for: $0)) }
    let (item, stack) = (controller.navigationItem, controller.parent as? UINavigationController)
    let isPushed = stack.map { $0.viewControllers.first !== controller } ?? false
    var leading = items(on: .leading)
    // UIKit's own back button and its swipe cannot be asked first, so they make way.
    hideBackButton(isPushed && frame.guardsClosing, of: item)
    if hidesBackButton { leading.insert(back, at: 0) }
    // A sheet that fills the screen cannot be swiped away.
    let isBare = leading.isEmpty && (item.leftBarButtonItems ?? []).allSatisfy(placed.contains)
    if isBare, !isPushed, (stack as? StackController)?.isSheet == true { leading = [close] }
    place(leading: leading, trailing: items(on: .trailing), in: item)
  }

  func remove(from item: UINavigationItem) {
    shown = []
    hideBackButton(false, of: item)
    place(leading: [], trailing: [], in: item)
  }

  private func items(on edge: RowAction.Edge) -> [UIBarButtonItem] {
    shown.filter { $0.button.edge == edge }.map(\.item)
  }

  private func place(
    leading: [UIBarButtonItem], trailing: [UIBarButtonItem], in item: UINavigationItem
  ) {
    let (left, right) = (item.leftBarButtonItems ?? [], item.rightBarButtonItems ?? [])
    let newLeft = left.filter { !placed.contains($0) } + leading
    let newRight = right.filter { !placed.contains($0) } + trailing.reversed()
    placed = Set(leading + trailing)
    if newLeft != left { item.leftBarButtonItems = newLeft }
    if newRight != right { item.rightBarButtonItems = newRight }
    if !leading.isEmpty, leading == newLeft { item.leftItemsSupplementBackButton = true }
  }

  private func hideBackButton(_ hides: Bool, of item: UINavigationItem) {
    if hides != hidesBackButton { (hidesBackButton, item.hidesBackButton) = (hides, hides) }
  }

  private func patchedItem(for button: BarButton) -> UIBarButtonItem {
    let old = shown.first {
      $0.button.id == button.id && ($0.button.menu == nil) == (button.menu == nil)
    }
    let item =
      old?.item ?? UIBarButtonItem(primaryAction: button.menu == nil ? tapAction(for: button) : nil)
    guard old?.button != button else { return item }
    // After the action, which would replace these.
    (item.title, item.image) = (button.title, button.icon?.uiImage)
    (item.accessibilityLabel, item.isEnabled) = (button.title, !button.isDisabled)
    if old?.button.hasSameMenu(as: button) != true { item.menu = menu(of: button) }
    return item
  }

  private func tapAction(for button: BarButton) -> UIAction {
    UIAction { [weak frame] _ in frame?.tap(button) }
  }

  private func menu(of button: BarButton) -> UIMenu? {
    guard let commands = button.menu else { return nil }
    return UIMenu(
      children: commands.enumerated().map { offset, command in
        UIAction(command) { [weak frame] in frame?.choose(offset, from: button) }
      })
  }

  private func makeBackButton() -> UIBarButtonItem {
    let action = UIAction(image: UIImage(systemName: "chevron.backward")) { [weak self] _ in
      self?.leave()
    }
    let item = UIBarButtonItem(primaryAction: action)
    item.accessibilityLabel = "Back"
    return item
  }

  private func leave() {
    guard !frame.attemptClose(), let stack = controller?.navigationController else { return }
    guard stack.transitionCoordinator == nil else { return }
    if stack.viewControllers.first === controller {
      stack.presentingViewController?.dismiss(animated: true)
    } else {
      stack.popViewController(animated: true)
    }
  }
}

#endif
