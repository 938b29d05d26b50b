#if os(iOS) || os(Linux)
import ChairliftLists

/// The content of a cell that shows elements.
///
/// Like every view here it keeps the live row and never a closure, so it cannot hold on to the
/// screen's owner.
struct RowConfiguration: UIContentConfiguration {
  let row: LiveRow
  weak var driver: ListDriver?
  let margins: Insets

  @MainActor
  func makeContentView() -> any UIView & UIContentView {
    RowContentView(self)
  }

  func updated(for state: any UIConfigurationState) -> RowConfiguration { self }
}

/// Draws a row's elements, and patches the same views each time that it is configured.
final class RowContentView: UIView, UIContentView {
  private let stack = StackView()
  private var edges: [NSLayoutConstraint] = []
  private var context: RowControls?

  var configuration: any UIContentConfiguration {
    didSet { render() }
  }

  init(_ configuration: RowConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    edges = pin(stack)
    render()
  }

  @available(*, unavailable)
  required init?(coder: NSCoder) { nil }

  func supports(_ configuration: any UIContentConfiguration) -> Bool {
    configuration is RowConfiguration
  }

  private func render() {
    guard let configuration = configuration as? RowConfiguration else { return }
    if context?.row !== configuration.row {
      // The keyboard must not stay with a reused view, now typing into another row.
      context?.isDetached = true
      endEditing(true)
      context = RowControls(row: configuration.row, driver: configuration.driver)
    }
    guard let context else { return }
    inset(edges, by: configuration.margins)
    stack.show(
      [([], configuration.row.node)], axis: .vertical, spacing: Node.groupSpacing, in: context)
  }
}
#endif
