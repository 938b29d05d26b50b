#if os(iOS) || os(Linux)
import ChairliftLists

/// The content of a cell that shows elements.
///
/// Like every view here it keeps the live row and never a closure of the app's, so it cannot hold on
/// to the screen's owner.
struct RowConfiguration: UIContentConfiguration {
  let row: LiveRow
  weak var driver: ListDriver?
  var framing = ElementsView.Framing()
  /// Tells the view's owner that it needs another height.
  var didResize: @MainActor (RowContentView) -> Void = { _ in }
  /// Whether the owner will say when the view is on screen.
  var waitsForDisplay: Bool = false
  /// Copies share it. UIKit assigns a copy on every highlight, and that must draw nothing.
  fileprivate let edition = Edition()

  fileprivate final class Edition {}

  @MainActor
  func makeContentView() -> any UIView & UIContentView {
    RowContentView(self)
  }

  func updated(for state: any UIConfigurationState) -> RowConfiguration { self }
}

/// Draws a row's elements, and patches the same views each time that it is configured.
final class RowContentView: ElementsView, UIContentView {
  private var shown: RowConfiguration

  var row: LiveRow { shown.row }

  var configuration: any UIContentConfiguration {
    get { shown }
    set { (newValue as? RowConfiguration).map(show) }
  }

  init(_ configuration: RowConfiguration) {
    shown = configuration
    super.init()
    isDisplayed = !configuration.waitsForDisplay
    reframe(configuration.framing)
    draw()
  }

  func supports(_ configuration: any UIContentConfiguration) -> Bool {
    configuration is RowConfiguration
  }

  override func heightDidChange() {
    shown.didResize(self)
  }

  private func show(_ new: RowConfiguration) {
    let old = shown
    shown = new
    if new.row !== old.row { detach() }
    var hasNewHeight = reframe(new.framing)
    if new.edition !== old.edition, draw() { hasNewHeight = true }
    // A view that is given another row is measured anyway.
    if new.row === old.row, hasNewHeight { heightDidChange() }
  }

  @discardableResult
  private func draw() -> Bool {
    // VoiceOver goes past a collection's cell to the texts in it.
    let traits: UIAccessibilityTraits =
      row.slot?.isHeader == true ? .header : row.isSelectable ? .button : []
    return show(LiveElement(row, driver: shown.driver), traits: traits)
  }
}

#endif
