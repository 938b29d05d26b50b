#if os(iOS) || os(Linux)
import ChairliftLists

final class ButtonView: UIButton, NodeView {
  private var link: ControlLink?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .button(let title, _) = node.kind else { return }
    if link == nil {
      addAction(UIAction { [weak self] _ in self?.link?.tap() }, for: .touchUpInside)
    }
    link = ControlLink(path: path, controls: context)
    var look: UIButton.Configuration = .plain()
    look.title = title
    look.baseForegroundColor = node.style.color?.foreground
    look.contentInsets = NSDirectionalEdgeInsets(top: 4, leading: 0, bottom: 4, trailing: 0)
    configuration = look
    isEnabled = !node.style.isDisabled
    contentHorizontalAlignment =
      switch node.style.alignment?.kind {
      case .leading, nil: .leading
      case .center: .center
      case .trailing: .trailing
      }
  }
}

final class ToggleView: UIStackView, NodeView {
  private let titleView = TextView()
  private let toggle = UISwitch()
  private var link: ControlLink?

  func show(_ node: Node, at path: ControlPath, in context: RowControls) {
    guard case .toggle(let title, let isOn, _) = node.kind else { return }
    if link == nil { setUp() }
    toggle.setOn(isOn, animated: link?.controls === context)
    link = ControlLink(path: path, controls: context)
    titleView.show(title, style: node.style)
    toggle.isEnabled = !node.style.isDisabled
    toggle.accessibilityLabel = node.accessibilityLabel ?? title
  }

  private func setUp() {
    (alignment, spacing) = (.center, 8)
    for view in [titleView, toggle] { addArrangedSubview(view) }
    titleView.isAccessibilityElement = false
    titleView.stretchHorizontally(priority: 220)
    let report = UIAction { [weak self] _ in
      if let self { link?.enter(.isOn(toggle.isOn)) }
    }
    toggle.addAction(report, for: .valueChanged)
  }
}
#endif
