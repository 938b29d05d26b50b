#if GTK && os(Linux)
import ChairliftLists
import ChairliftNavigation

/// A window that shows screens, with a title bar that has their buttons.
@MainActor
public final class GTKWindow {
  /// The error for when GTK cannot open a display.
  public struct NoDisplay: Error, CustomStringConvertible {
    /// A message that says how to name a display.
    public var description: String {
      "no display to open a window on; set DISPLAY or WAYLAND_DISPLAY"
    }
  }

  let stage: Stage

  /// Creates a window, which stays hidden until it has a screen to show.
  ///
  /// - Parameters:
  ///   - width: The window's first width, in points.
  ///   - height: The window's first height, in points.
  ///   - clock: The clock for the library's own delays, such as a list's throttle. A test can pass
  ///     a `TestClock`.
  public convenience init(
    width: Int = 560, height: Int = 640, clock: any Clock<Duration> = ContinuousClock()
  ) throws(NoDisplay) {
    guard MainLoop.isAvailable else { throw NoDisplay() }
    self.init(Stage(size: (pixels(Double(width)), pixels(Double(height))), clock: clock))
  }

  private init(_ stage: Stage) {
    self.stage = stage
  }

  /// Shows a screen until the window is closed, running GTK and the main actor meanwhile.
  ///
  /// Call it from `main` before any `await`: after a suspension, tasks would never run.
  public func run(_ screen: Screen) {
    run(Navigator(root: screen))
  }

  /// Shows a navigator until the window is closed, running GTK and the main actor meanwhile.
  ///
  /// Its sheets and dialogs are modal windows. Call it from `main` before any `await`: after a
  /// suspension, tasks would never run.
  @_disfavoredOverload
  public func run(_ navigator: Navigator) {
    stage.driver.show(navigator)
    MainLoop.run { !stage.isClosed }
  }

  /// Shows another screen on top of the current one. The back button and Escape close it.
  public func push(_ screen: Screen) {
    stage.driver.push(screen)
  }

  /// Closes the window for good, which ends `run`.
  public func close() {
    stage.close()
  }

  /// Goes back to the screen underneath, if there is one.
  public func pop() {
    stage.driver.pop()
  }
}
#endif
