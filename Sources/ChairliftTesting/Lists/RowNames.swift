import ChairliftLists
import ChairliftText

extension Node {
  /// How surely a text means a row that shows it. Plain text goes before a control of the same name.
  enum Match: Comparable {
    case text, other
  }

  /// Its children, or a native view's fallback.
  var contents: [Node] { wrapped.map { [$0] } ?? children }

  /// Whether this node, or one inside it, draws `text` or has it as its label.
  func match(_ text: String) -> Match? {
    if kind == .text(text) || accessibilityLabel == text || accessibilityIdentifier == text {
      return .text
    }
    let inner = contents.compactMap { $0.match(text) }.min()
    return inner ?? (names.contains(text) ? .other : nil)
  }

  func isTitled(_ name: String) -> Bool {
    names.first == name || accessibilityLabel == name || accessibilityIdentifier == name
  }

  /// A text that finds the row that this node is: its first plain text, or else its first other name.
  var rowName: String { firstText ?? firstName(isPlain: false) ?? "" }
  var firstText: String? { firstName(isPlain: true) }

  private func firstName(isPlain: Bool) -> String? {
    if case .text(let text) = kind, !text.isEmpty { return text }
    if !isPlain, let name = accessibilityLabel ?? names.first, !name.isEmpty { return name }
    for child in contents {
      if let name = child.firstName(isPlain: isPlain) { return name }
    }
    return nil
  }

  /// What a leaf can be called: its title first, and then what is drawn for it.
  var names: [String] {
    switch kind {
    case .text(let title), .image(_, let title): [title, NodeRenderer.text(of: self)]
    case .remoteImage(let image): [image.alternative, NodeRenderer.text(of: self)]
    case .control(let control):
      [control.title]
        + [control.text ?? NodeRenderer.text(of: self)].filter { !control.isSecure && !$0.isEmpty }
    case .spinner: [NodeRenderer.text(of: self)]
    case .group, .stack, .box, .native, .progress, .spacer, .divider: []
    }
  }

  /// What a message calls this control.
  var controlKind: String? { control?.noun }
}
