#if os(iOS) || os(Linux)
import ChairliftNavigation

/// A view controller that shows a navigator, with its navigation bars, tab bar, sheets and alerts.
///
/// Make it a window's root, present it, or add it as a child.
public final class NavigatorController: UIViewController {
  private let clock: any Clock<Duration>
  private var navigator: Navigator?
  private(set) lazy var stage = Stage(container: self, clock: clock)

  /// Creates a controller for a navigator. Nothing is built until its view loads.
  ///
  /// - Parameters:
  ///   - navigator: The navigator to show.
  ///   - clock: The clock for the library's own delays, such as a list's throttle. A test can pass
  ///     a `TestClock`.
  public init(_ navigator: Navigator, clock: any Clock<Duration> = ContinuousClock()) {
    (self.navigator, self.clock) = (navigator, clock)
    super.init(nibName: nil, bundle: nil)
  }

  /// Is unavailable, because a navigator cannot come from a storyboard.
  @available(*, unavailable)
  public required init?(coder: NSCoder) { nil }

  /// The navigation or tab bar controller inside, which decides the status bar's style.
  override public var childForStatusBarStyle: UIViewController? { children.first }
  /// The navigation or tab bar controller inside, which decides whether the status bar is hidden.
  override public var childForStatusBarHidden: UIViewController? { children.first }

  /// Installs the navigator's stacks and tabs, so that they are there before the view has a window.
  override public func viewDidLoad() {
    super.viewDidLoad()
    navigator.take().map(stage.driver.show)
  }

  /// Presents any sheet or dialog that has been waiting for the view to appear.
  override public func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    stage.containerDidAppear()
  }
}
#endif
