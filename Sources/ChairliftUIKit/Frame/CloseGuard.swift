#if os(iOS) || os(Linux)
import ChairliftLists

/// Keeps a sheet from being swiped away while its screen has an `onCloseAttempt`.
@MainActor
final class CloseGuard: NSObject, UIAdaptivePresentationControllerDelegate {
  private struct Weak {
    weak var closeGuard: CloseGuard?
  }

  /// The guards of all lists, as a covered list may have an `onCloseAttempt` that is not built yet.
  private static var all: [Weak] = []

  private let frame: ScreenFrame
  private weak var controller: UIViewController?
  /// The controller's own `isModalInPresentation`, while it is guarded.
  private var wasModal: Bool?
  private weak var sheet: UIViewController?

  init(_ frame: ScreenFrame) {
    self.frame = frame
  }

  /// The topmost `onCloseAttempt` in some controllers, or in any that they contain.
  static func attempt(in controllers: [UIViewController]) -> (() -> Void)? {
    for controller in controllers.reversed() {
      let own = all.compactMap(\.closeGuard).filter { $0.controller === controller }
      let inner = (controller as? UINavigationController)?.viewControllers ?? controller.children
      if let attempt = attempt(in: inner) ?? own.compactMap(\.frame.closeGuard).last {
        return attempt
      }
    }
    return nil
  }

  func follow(on new: UIViewController?) {
    if new !== controller {
      setModal(false)
      controller = new
      Self.all.removeAll { $0.closeGuard == nil || $0.closeGuard === self }
      if new != nil { Self.all.append(Weak(closeGuard: self)) }
    }
    setModal(frame.guardsClosing)
    // Reading the presentation controller of one that is not presented would leak it.
    guard frame.guardsClosing, let new,
      let outermost = Array(sequence(first: new, next: \.parent)).last,
      outermost.presentingViewController != nil,
      let presentation = outermost.presentationController,
      presentation.delegate == nil
    else { return }
    (presentation.delegate, sheet) = (self, outermost)
  }

  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController)
    -> Bool
  {
    sheet.flatMap { Self.attempt(in: [$0]) } == nil
  }

  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
  {
    sheet.flatMap { Self.attempt(in: [$0]) }?()
  }

  /// This holds a sheet whose delegate is the app's own, too.
  private func setModal(_ isModal: Bool) {
    guard let controller, isModal != (wasModal != nil) else { return }
    if isModal { wasModal = controller.isModalInPresentation }
    controller.isModalInPresentation = isModal || wasModal.take() == true
  }
}
#endif
