#if os(iOS) || os(Linux)
/// Adds as much to a scroll view's bottom inset as the keyboard covers of it.
@MainActor
final class KeyboardInsets {
  var isEnabled: Bool = true

  private weak var view: UIScrollView?
  private let didChange: () -> Void
  private var added: CGFloat = 0
  private var keyboardFrame: CGRect?
  /// Unsafe only so that `deinit` can read it. It is written once, in `init`.
  private nonisolated(unsafe) var observer: (any NSObjectProtocol)?

  init(_ view: UIScrollView, didChange: @escaping () -> Void) {
    self.view = view
    self.didChange = didChange
    let key = UIResponder.keyboardFrameEndUserInfoKey
    observer = NotificationCenter.default.addObserver(
      forName: UIResponder.keyboardWillChangeFrameNotification, object: nil, queue: nil
    ) { [weak self] notification in
      guard let frame = notification.userInfo?[key] as? CGRect else { return }
      MainActor.assumeIsolated { self?.keyboardWillMove(to: frame) }
    }
  }

  deinit {
    if let observer { NotificationCenter.default.removeObserver(observer) }
  }

  private func keyboardWillMove(to frame: CGRect) {
    keyboardFrame = frame
    if update() { didChange() }
  }

  /// Works the inset out again, as the view may have moved. Returns whether it changed.
  @discardableResult
  func update() -> Bool {
    guard let view, let frame = keyboardFrame else { return false }
    var covered: CGFloat = 0
    if isEnabled, let screen = view.window?.screen {
      let keyboard = screen.coordinateSpace.convert(frame, to: view)
      // A floating keyboard does not reach the bottom, and takes no room from the list.
      if keyboard.maxY >= view.bounds.maxY - 1 { covered = view.bounds.maxY - keyboard.minY }
    }
    let wanted = max(
      0, covered - (view.adjustedContentInset.bottom - view.contentInset.bottom))
    guard wanted != added else { return false }
    view.contentInset.bottom += wanted - added
    view.verticalScrollIndicatorInsets.bottom += wanted - added
    added = wanted
    return true
  }
}
#endif
