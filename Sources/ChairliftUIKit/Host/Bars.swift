#if os(iOS) || os(Linux)
import ChairliftLists

/// Keeps a list's bars at the edges of its scroll view, and insets the content by their heights.
@MainActor
final class Bars {
  private weak var scrollView: UIScrollView?
  private let driver: ListDriver
  private var views: [ListSlot: RowContentView] = [:]
  private var heights: (top: CGFloat, bottom: CGFloat) = (0, 0)

  init(_ scrollView: UIScrollView, driver: ListDriver) {
    self.scrollView = scrollView
    self.driver = driver
  }

  /// Adds, removes, redraws and measures the bars.
  func update() {
    guard let scrollView else { return }
    let new: (top: CGFloat, bottom: CGFloat) = (
      show(.topBar, in: scrollView), show(.bottomBar, in: scrollView)
    )
    if new != heights {
      let old = heights
      heights = new
      scrollView.contentInset.top += new.top - old.top
      scrollView.contentInset.bottom += new.bottom - old.bottom
    }
    position()
  }

  /// They are subviews of the scroll view, so they are moved with every scroll to seem still.
  func position() {
    guard let scrollView else { return }
    let area = scrollView.bounds
    let insets = scrollView.adjustedContentInset
    let width = barWidth(in: scrollView)
    let x = area.minX + scrollView.safeAreaInsets.left
    views[.topBar]?.frame = CGRect(
      x: x, y: area.minY + insets.top - heights.top, width: width, height: heights.top)
    views[.bottomBar]?.frame = CGRect(
      x: x, y: area.maxY - insets.bottom, width: width, height: heights.bottom)
    for view in views.values { scrollView.bringSubviewToFront(view) }
  }

  /// Returns the bar's height.
  private func show(_ slot: ListSlot, in scrollView: UIScrollView) -> CGFloat {
    guard driver.contains(slot) else {
      views.removeValue(forKey: slot)?.removeFromSuperview()
      return 0
    }
    let configuration = RowConfiguration(
      row: driver.row(at: slot), driver: driver, margins: Insets(horizontal: 16, vertical: 8))
    views[slot]?.configuration = configuration
    let view = views[slot] ?? RowContentView(configuration)
    if views.updateValue(view, forKey: slot) == nil {
      view.backgroundColor = .systemBackground
      view.layer.zPosition = 1000
      scrollView.addSubview(view)
    }
    return view.height(fitting: barWidth(in: scrollView))
  }

  private func barWidth(in scrollView: UIScrollView) -> CGFloat {
    max(
      0, scrollView.bounds.width - scrollView.safeAreaInsets.left - scrollView.safeAreaInsets.right)
  }
}
#endif
