import ChairliftSupport

/// A screen's title and bar buttons, for a host to read after each update.
@MainActor
public final class ScreenFrame {
  package let defaultTitle: String
  private let content: ShownContent
  private let tracker: ReadTracker
  private let scheduler: UpdateScheduler
  private let typedText: HeldValue

  init(
    title: String, content: ShownContent, tracker: ReadTracker, scheduler: UpdateScheduler,
    time: Timekeeper
  ) {
    (defaultTitle, self.content, self.tracker, self.scheduler) = (
      title, content, tracker, scheduler
    )
    typedText = HeldValue(time: time)
  }

  /// The screen's current title.
  public var title: String { statedTitle ?? defaultTitle }
  /// The bar buttons, in reading order on each side.
  public var buttons: [BarButton] { options.buttons.map(\.button.withoutClosures) }

  /// Reports a tap on a bar button. Its newest action runs, if it is still there and enabled.
  public func tap(_ button: BarButton) {
    newest(button)?.action()
  }

  /// Reports that the user chose a command from a bar button's menu.
  ///
  /// - Parameters:
  ///   - offset: The command's offset in the button's ``BarButton/menu``.
  ///   - button: The button as it was when its menu was drawn.
  public func choose(_ offset: Int, from button: BarButton) {
    guard let seen = button.menu, seen.indices.contains(offset) else { return }
    let title = seen[offset].title
    let rank = seen[..<offset].count { $0.title == title }
    newest(button)?.button.menu?.filter { $0.title == title }.dropFirst(rank).first?.run()
  }

  package var statedTitle: String? { options.title }
  package var guardsClosing: Bool { options.onCloseAttempt != nil }
  package var search: (placeholder: String, text: String)? {
    options.search.map { ($0.placeholder, $0.text) }
  }

  /// For a host that draws the search field itself. Call it before the first update.
  package func useOwnSearchBar() { content.hasSearchBar = true }

  /// The newest `onCloseAttempt`, also of a list that is covered.
  package var closeGuard: (() -> Void)? { newestOptions.onCloseAttempt }

  /// Runs `onCloseAttempt`, and returns whether there was one.
  @discardableResult
  package func attemptClose() -> Bool { closeGuard?() != nil }

  package func enterSearch(_ text: String, isComposing: Bool) {
    guard let shown = options.search?.text else { return }
    typedText.enter(
      .text(text), over: .text(shown), isComposing: isComposing, sources: tracker.sources
    ) {
      options.search?.onChange(text)
    } refresh: { [weak tracker] in
      tracker?.invalidate(.sections)
    }
  }

  package func submitSearch() { newestOptions.search?.onSubmit() }

  /// Makes a snapshot of the state show what has been typed in the host's search bar.
  func overlay(on snapshot: inout Snapshot) {
    let stated = snapshot.settings.frame.search.map { ControlValue.text($0.text) }
    if case .text(let typed) = typedText.resolve(stated) {
      snapshot.settings.frame.search?.text = typed
    }
  }

  private var options: FrameOptions { content.snapshot.settings.frame }

  /// An update may have to wait for a batch, and a list with no window has no closures.
  private var newestOptions: FrameOptions {
    scheduler.flush()
    let isCurrent = !tracker.isStale(.sections) && !content.snapshot.isSkeleton
    return isCurrent ? options : content.preview().settings.frame
  }

  private func newest(_ button: BarButton) -> (button: BarButton, action: () -> Void)? {
    newestOptions.buttons.first { $0.button.id == button.id && !$0.button.isDisabled }
  }
}
