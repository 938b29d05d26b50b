/// The tree behind an ``Element``, which hosts draw. Equal nodes look the same.
package struct Node: Equatable {
  package enum Axis {
    case vertical, horizontal
  }

  package enum Kind: Equatable {
    /// Children that belong to the enclosing stack. An `if` that is false leaves an empty group,
    /// so that the controls after it keep their paths.
    case group([Node])
    indirect case stack(Axis, spacing: Double, [Node])
    indirect case box(Box, Node)
    case text(String)
    indirect case control(Control)
    indirect case image(Element.ImageSource, alternative: String)
    indirect case remoteImage(RemoteImage)
    case progress(Double)
    indirect case native(Native)
    case spinner, spacer, divider
  }

  package struct Style: Equatable {
    package var textStyle: Element.TextStyle?
    package var color: Element.Color?
    package var lineLimit: Int?
    package var alignment: Element.Alignment?
    package var isDisabled: Bool = false
    /// Unlike the others, it goes no further in than the first background.
    var cornerRadius: Float?
  }

  package struct Box: Equatable {
    package var insets = Insets()
    package var background: Element.Color?
    package var width: Double?
    package var height: Double?
    var scalesWithText: Bool = false
  }

  /// The space between the children of a group that is in no stack.
  package static let groupSpacing: Double = 4

  package var kind: Kind
  /// Already inherited from the enclosing nodes.
  package var style = Style()
  package var accessibilityLabel: String?
  package var accessibilityIdentifier: String?

  package var children: [Node] {
    get {
      switch kind {
      case .group(let children), .stack(_, _, let children): children
      case .box(_, let child): [child]
      case .text, .control, .image, .remoteImage, .native, .progress, .spinner, .spacer, .divider:
        []
      }
    }
    set {
      switch kind {
      case .group: kind = .group(newValue)
      case .stack(let axis, let spacing, _): kind = .stack(axis, spacing: spacing, newValue)
      case .box(let box, _): kind = .box(box, newValue[0])
      case .text, .control, .image, .remoteImage, .native, .progress, .spinner, .spacer, .divider:
        break
      }
    }
  }

  /// A box's child, or a native view's fallback. Neither adds a step to the paths of controls.
  package var wrapped: Node? {
    get {
      switch kind {
      case .box(_, let child): child
      case .native(let native): native.fallback
      case .group, .stack, .text, .control, .image, .remoteImage, .progress, .spinner, .spacer,
        .divider:
        nil
      }
    }
    set {
      guard let newValue else { return }
      switch kind {
      case .box(let box, _): kind = .box(box, newValue)
      case .native(var native):
        native.fallback = newValue
        kind = .native(native)
      case .group, .stack, .text, .control, .image, .remoteImage, .progress, .spinner, .spacer,
        .divider:
        break
      }
    }
  }

  package var control: Control? {
    get { if case .control(let control) = kind { control } else { nil } }
    set { if let newValue { kind = .control(newValue) } }
  }

  /// The control, if it takes the keyboard.
  package var field: Control? {
    get { control.flatMap { $0.text == nil ? nil : $0 } }
    set { control = newValue }
  }

  /// Whether the node takes the spare width of a horizontal stack.
  package var stretches: Bool {
    switch kind {
    case .spacer, .progress: true
    case .control(let control): control.shape != .button
    case .box(let box, let child): box.width == nil && child.stretches
    case .group(let children), .stack(_, _, let children): children.contains(where: \.stretches)
    case .text, .image, .remoteImage, .native, .spinner, .divider: false
    }
  }

  /// What assistive technology says, where that is not simply the node's text.
  package var spokenLabel: String? {
    accessibilityLabel ?? alternative ?? field?.title
      ?? control.flatMap { $0.face.showsTitle ? nil : $0.title }
  }

  /// What stands for an image in words.
  package var alternative: String? {
    if case .image(_, let alternative) = kind { alternative } else { remoteImage?.alternative }
  }

  package var remoteImage: RemoteImage? {
    get { if case .remoteImage(let image) = kind { image } else { nil } }
    set { if let newValue { kind = .remoteImage(newValue) } }
  }

  /// Whether it has a spinner or a busy button, also in a fallback.
  package var hasSpinner: Bool {
    switch kind {
    case .spinner: true
    case .control(let control): control.face.isBusy
    case .group(let children), .stack(_, _, let children): children.contains { $0.hasSpinner }
    case .box, .native: wrapped?.hasSpinner == true
    case .text, .image, .remoteImage, .progress, .spacer, .divider: false
    }
  }

  var isFilled: Bool { if case .box(let box, _) = kind { box.background != nil } else { false } }

  /// The nodes inside this one that have none of their own, in reading order.
  var leaves: [Node] {
    children.isEmpty ? [self] : children.flatMap(\.leaves)
  }

  /// Gives a style to this node and those inside, but not to one that has its own.
  @inline(__always)
  mutating func inherit<Value>(_ attribute: WritableKeyPath<Style, Value?>, _ value: Value) {
    // Inlined, the key path is a plain access. Following one at run time costs far more.
    inherit { style in
      guard style[keyPath: attribute] == nil else { return false }
      style[keyPath: attribute] = value
      return true
    }
  }

  private mutating func inherit(_ give: (inout Style) -> Bool) {
    // Everything inside a node that has the style has inherited already.
    guard give(&style) else { return }
    var children = children
    guard !children.isEmpty else { return }
    for index in children.indices { children[index].inherit(give) }
    self.children = children
  }

  /// Edits the node that this one merely wraps, or else this one. It stops where `isTarget` says.
  mutating func modifyInnermost(
    or isTarget: (Node) -> Bool = { _ in false }, _ modify: (inout Node) -> Void
  ) {
    let shown = children.indices.filter { children[$0].kind != .group([]) }
    guard shown.count == 1, !isTarget(self) else { return modify(&self) }
    children[shown[0]].modifyInnermost(or: isTarget, modify)
  }

  /// Edits this node and every one inside it, also in a fallback.
  mutating func modifyAll(_ modify: (inout Node) -> Void) {
    modify(&self)
    if case .native = kind { wrapped?.modifyAll(modify) }
    var children = children
    for index in children.indices { children[index].modifyAll(modify) }
    self.children = children
  }
}
