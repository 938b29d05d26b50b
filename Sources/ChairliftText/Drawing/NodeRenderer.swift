import ChairliftLists

/// Draws a row's elements as lines of text.
package struct NodeRenderer {
  /// The focused field of this row, and how many characters follow its caret.
  var caret: (path: ControlPath, fromEnd: Int)?

  static let spinner: String = "⠋"

  /// Lines no wider than `width`.
  func lines(of node: Node, at path: ControlPath = [], width: Int) -> [TextLine] {
    guard width > 0 else { return [] }
    switch node.kind {
    case .group:
      return column(Node.flattening(node.children(at: path)), spacing: 0, width: width)
    case .stack(.vertical, let spacing, _):
      return column(
        Node.flattening(node.children(at: path)), spacing: Points.lines(spacing), width: width)
    case .stack(.horizontal, let spacing, _):
      return row(
        Node.flattening(node.children(at: path)), spacing: Points.columns(spacing), width: width
      )
      .map { $0.aligned(node.style.alignment, in: width) }
    case .box(let box, let child):
      return lines(
        of: child, at: path, in: box, width: min(width, box.width.map(Points.columns) ?? width))
    case .control(let control) where control.takesSteps:
      return ValueRenderer(control: control, look: Look(node.style))
        .lines(width: width, lineLimit: node.style.lineLimit).map {
          $0.modified { $0.control = path }
        }
    case .progress(let fraction):
      return [ValueRenderer.progress(fraction, look: Look(node.style), width: width)]
    case .control(let field) where field.text != nil:
      let caret = caret?.path == path ? caret?.fromEnd : nil
      return FieldRenderer(field: field, look: Look(node.style), caretFromEnd: caret)
        .lines(width: width).map { $0.modified { $0.control = path } }
    case .native(let native):
      return lines(of: native.fallback, at: path, width: width)
    case .spacer:
      return [[]]
    case .divider:
      return [Self.rule("─", count: width)]
    case .text, .control, .image, .remoteImage, .spinner:
      return label(node, at: path, width: width)
    }
  }

  static func rule(_ character: Character, count: Int) -> TextLine {
    TextLine(repeating: Glyph(character: character, width: 1, look: .dim), count: max(0, count))
  }

  /// The text that stands for a leaf.
  package static func text(of node: Node) -> String {
    switch node.kind {
    case .text(let text): text
    case .control(let control): control.label ?? ""
    case .image(let source, let alternative):
      source.imageText ?? (alternative.isEmpty ? "" : "(\(alternative))")
    case .remoteImage(let image):
      image.alternative.isEmpty ? "" : "(\(image.alternative)\(image.loaded == nil ? "…" : ""))"
    case .spinner: spinner
    case .group, .stack, .box, .native, .progress, .spacer, .divider: ""
    }
  }

  private func label(_ node: Node, at path: ControlPath, width: Int) -> [TextLine] {
    var look = Look(node.style)
    if node.control?.kind == .button { look.color = look.color ?? .accent }
    look.isBold = look.isBold || node.control?.face.isProminent == true
    let spins = node.kind == .spinner || node.control?.face.isBusy == true
    return wrap(Self.text(of: node), to: width, lineLimit: node.style.lineLimit, look: look).map {
      var line = $0
      if node.control != nil { line = line.modified { $0.control = path } }
      if spins, let index = line.firstIndex(where: { String($0.character) == Self.spinner }) {
        line[index].role = .spinner
      }
      return line.aligned(node.style.alignment, in: width)
    }
  }

  private func column(
    _ items: [Node.Child], spacing: Int, width: Int
  ) -> [TextLine] {
    let blocks = items.map { lines(of: $0.node, at: $0.path, width: width) }
    return Array(blocks.filter { !$0.isEmpty }.joined(separator: repeatElement([], count: spacing)))
  }

  private func row(
    _ items: [Node.Child], spacing: Int, width: Int
  ) -> [TextLine] {
    let widths = Demand.share(
      width - spacing * (items.count - 1), among: items.map { Demand($0.node) })
    let blocks = zip(items, widths).map { lines(of: $0.node, at: $0.path, width: $1) }
    return (0..<(blocks.map(\.count).max() ?? 0)).map { index in
      let cells = items.indices.map {
        if items[$0].node.kind == .divider { return Self.rule("│", count: widths[$0]) }
        return (blocks[$0].dropFirst(index).first ?? []).padded(to: widths[$0])
      }
      return TextLine(cells.joined(separator: TextLine().padded(to: spacing))).clipped(to: width)
    }
  }

  private func lines(of child: Node, at path: ControlPath, in box: Node.Box, width: Int)
    -> [TextLine]
  {
    guard width > 0 else { return [] }
    let insets = box.insets
    let leading = min(Points.columns(insets.leading), width - 1)
    let inner = max(1, width - leading - Points.columns(insets.trailing))
    var block =
      Array(repeating: [], count: Points.lines(insets.top))
      + lines(of: child, at: path, width: inner).map { $0.indented(by: leading) }
      + Array(repeating: [], count: Points.lines(insets.bottom))
    if let height = box.height {
      let count = height > 0 ? max(1, Points.lines(height)) : 0
      let spare = max(0, count - block.count)
      block =
        Array(repeating: [], count: spare / 2) + block.prefix(count)
        + Array(repeating: [], count: spare - spare / 2)
    }
    guard let background = box.background else { return block }
    return block.map { line in
      line.padded(to: width).modified { $0.look.background = $0.look.background ?? background }
    }
  }
}
