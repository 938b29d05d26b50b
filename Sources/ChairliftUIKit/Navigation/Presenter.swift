#if os(iOS) || os(Linux)
import ChairliftNavigation
import ChairliftSupport

/// Presents and dismisses a navigator's sheets and dialogs, and knows which presentations are its own.
@MainActor
final class Presenter: NSObject, UIAdaptivePresentationControllerDelegate {
  /// UIKit keeps what it presents. An alert that it has let go of has gone for good.
  private struct Modal {
    weak var controller: UIViewController?
  }

  /// UIKit does not say whether it has put a presentation off or dropped it.
  private static let longestDelay: Duration = .seconds(5)

  private unowned let driver: NavigationDriver
  private let controllers: EntryControllers
  private weak var container: UIViewController?
  /// By their first entry.
  private var modals: [LiveEntry: Modal] = [:]
  /// What is being dismissed.
  private weak var leaving: UIViewController?
  /// A share sheet or a picker comes only once its content is ready.
  private weak var awaited: UIViewController?
  /// When to stop waiting for `awaited`.
  private var deadline: Duration = .zero
  /// A presentation that is wanted at launch must wait for this.
  var hasAppeared: Bool = false

  init(container: UIViewController?, controllers: EntryControllers, driver: NavigationDriver) {
    (self.container, self.controllers, self.driver) = (container, controllers, driver)
  }

  deinit {
    // Sheets do not go with the controller that asked for them.
    MainQueue.runNowOrSoon { [modals] in
      let ours = modals.values.compactMap(\.controller)
      ours.first { $0.presentingViewController.map(ours.contains) == false }?.dismissOnce()
    }
  }

  /// Every presentation over the container, whoever made it.
  var chain: [UIViewController] {
    container.map { Array(sequence(first: $0, next: \.presentationInSight).dropFirst()) } ?? []
  }

  var isBusy: Bool {
    // A sheet that a change of tab has put away may come back.
    if leaving?.presentingViewController == nil { leaving = nil }
    if awaited?.presentingViewController != nil || driver.time.now() > deadline { awaited = nil }
    return leaving != nil || awaited != nil
      || chain.contains { $0.isBeingPresented || $0.isBeingDismissed }
  }

  func isShown(_ first: LiveEntry) -> Bool {
    modals[first]?.controller?.presentingViewController != nil
  }

  /// Returns false if UIKit would refuse it, or has.
  func present(_ entries: [LiveEntry], over lower: LiveEntry?) -> Bool {
    let first = entries[0]
    // UIKit may have put an earlier try off, and not refused it.
    if isShown(first) { return true }
    guard hasAppeared, let base = lower.map({ modals[$0]?.controller }) ?? container else {
      return false
    }
    // An active search is a presentation too, and would be in the way for as long as it lasts.
    let presenter = base.presentationInSight as? UISearchController ?? base
    guard presenter.presentationInSight == nil, presenter.viewIfLoaded?.window != nil else {
      return false
    }
    let token = FreeingWatch()
    let controller =
      first.dialog.map { alert(for: $0, of: first, keeping: token) }
      ?? sheet(for: entries, over: presenter)
    modals[first] = Modal(controller: controller)
    presenter.present(controller, animated: true)
    guard controller.presentingViewController != nil else {
      guard !first.destination.joinsStack else { return false }
      (awaited, deadline) = (controller, driver.time.deadline(after: Self.longestDelay))
      return true
    }
    if first.dialog != nil { token.onFree = { [weak driver] in driver?.setNeedsUpdate() } }
    return true
  }

  func dismiss(_ first: LiveEntry) {
    guard let controller = modals.removeValue(forKey: first)?.controller,
      controller.presentingViewController != nil
    else { return }
    leaving = controller
    controller.dismissOnce()
  }

  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController)
    -> Bool
  {
    closeAttempt == nil
  }

  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
  {
    closeAttempt?()
  }

  /// The `onCloseAttempt` of the top sheet, which is the one that a person can swipe.
  private var closeAttempt: (() -> Void)? {
    driver.layout.presented.last.flatMap { modals[$0[0]]?.controller }.flatMap {
      CloseGuard.attempt(in: [$0])
    }
  }

  private func sheet(for entries: [LiveEntry], over presenter: UIViewController) -> UIViewController
  {
    let controller = controllers.container(for: entries, isSheet: true)
    if controller is StackController {
      controller.presentationController?.delegate = self
    } else {
      WindowWatch.add(to: controller.view) { [weak driver] in driver?.setNeedsUpdate() }
    }
    // A popover with no anchor raises.
    if let popover = controller.popoverPresentationController, popover.sourceView == nil,
      popover.sourceItem == nil
    {
      let bounds = presenter.view.bounds
      popover.sourceView = presenter.view
      popover.sourceRect = CGRect(x: bounds.midX, y: bounds.midY, width: 0, height: 0)
      popover.permittedArrowDirections = []
    }
    return controller
  }

  /// An alert dismisses itself, and a handler runs afterwards. If other code dismisses it none runs, and
  /// the only sign is that its handlers are freed.
  private func alert(for dialog: Dialog, of entry: LiveEntry, keeping token: FreeingWatch)
    -> UIAlertController
  {
    // Anywhere else, an action sheet needs an anchor.
    let isSheet =
      dialog.style == .actionSheet && container?.traitCollection.userInterfaceIdiom == .phone
    let alert = UIAlertController(
      title: dialog.title.isEmpty && isSheet ? nil : dialog.title, message: dialog.message,
      preferredStyle: isSheet ? .actionSheet : .alert)
    for (offset, choice) in dialog.choices.enumerated() {
      let style: UIAlertAction.Style =
        offset == dialog.choices.count - 1
        ? .cancel : choice.isDestructive ? .destructive : .default
      alert.addAction(
        UIAlertAction(title: choice.title, style: style) { [weak driver] _ in
          withExtendedLifetime(token) { driver?.didChoose(choice, in: entry) }
        })
    }
    return alert
  }
}

extension UIViewController {
  /// What it presents, or a search that its visible screen does.
  fileprivate var presentationInSight: UIViewController? {
    let child =
      (self as? UINavigationController)?.topViewController ?? (self as? UITabBarController)?
      .selectedViewController
      ?? (self as? NavigatorController)?.children.first
    return child?.presentationInSight ?? presentedViewController
  }

  /// Asking the presenter closes all above too. A second call would close the presenter itself.
  fileprivate func dismissOnce() {
    if !isBeingDismissed { presentingViewController?.dismiss(animated: true) }
  }
}
#endif
