/// Identifies a control within its row, by its position in the builders that made it.
package typealias ControlPath = [Int]

extension Node {
  package typealias Child = (path: ControlPath, node: Node)

  /// Each child with its path. A box adds no step, so padding can come and go around a field.
  package func children(at path: ControlPath) -> [Child] {
    if case .box(_, let child) = kind { return [(path, child)] }
    return children.enumerated().map { (path + [$0], $1) }
  }

  /// What a stack lays out: its children, with groups opened up.
  package static func flattening(_ children: [Child]) -> [Child] {
    children.flatMap { child in
      if case .group = child.node.kind {
        flattening(child.node.children(at: child.path))
      } else {
        [child]
      }
    }
  }

  /// The controls, in reading order. Each has the label of a box around it.
  ///
  /// Only a text host lets the user work those of a native view's fallback.
  package func controls(at path: ControlPath = [], includingFallbacks: Bool = false) -> [Child] {
    if isControl { return [(path, self)] }
    if case .native = kind, !includingFallbacks { return [] }
    if var wrapped {
      wrapped.accessibilityLabel = wrapped.accessibilityLabel ?? accessibilityLabel
      return wrapped.controls(at: path, includingFallbacks: includingFallbacks)
    }
    guard !children.isEmpty else { return [] }
    return children(at: path).flatMap {
      $0.node.controls(at: $0.path, includingFallbacks: includingFallbacks)
    }
  }

  var isControl: Bool { control != nil }

  /// Whether a control in it has a `focused` modifier. Unlike listing them, it allocates nothing.
  var statesFocus: Bool {
    switch kind {
    case .control(let control): control.wantsFocus != nil
    case .group(let children), .stack(_, _, let children):
      children.indices.contains { children[$0].statesFocus }
    case .box(_, let child): child.statesFocus
    case .native(let native): native.fallback.statesFocus
    case .text, .image, .remoteImage, .progress, .spinner, .spacer, .divider: false
    }
  }

  package func control(at path: ControlPath) -> Node? {
    if let wrapped { return wrapped.control(at: path) }
    guard let index = path.first else { return isControl ? self : nil }
    return children.dropFirst(index).first?.control(at: Array(path.dropFirst()))
  }

  package var value: ControlValue? { control?.value }

  /// Makes the control at `path` show `value`.
  mutating func show(_ value: ControlValue, at path: ControlPath) {
    modifyControl(at: path) { if $0.value?.isSameKind(as: value) == true { $0.value = value } }
  }

  mutating func modifyControl(at path: ControlPath, _ modify: (inout Control) -> Void) {
    switch kind {
    case .control(var control):
      modify(&control)
      kind = .control(control)
    case .box, .native: wrapped?.modifyControl(at: path, modify)
    case .group, .stack:
      guard let index = path.first, children.indices.contains(index) else { return }
      children[index].modifyControl(at: Array(path.dropFirst()), modify)
    case .text, .image, .remoteImage, .progress, .spinner, .spacer, .divider: break
    }
  }

  /// Tells the app what the user entered.
  func report(_ value: ControlValue) {
    control?.actions.change?(value)
  }
}
