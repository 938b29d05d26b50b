/// A row's elements, taken apart into what to lay out and what to draw.
package struct LayoutTree {
  /// Something that needs a view. Stacks, padding and spacers need none.
  package struct Piece {
    package enum Role: Hashable {
      case content
      /// The text beside a control, such as a toggle's.
      case title
      /// A stepper's number.
      case value
      /// A box's fill. Boxes add no step to a path, so they are told apart by depth.
      case background(depth: Int)
      /// Invisible. It carries a stack's identifier or label. Assistive technology reads a label in
      /// place of the texts and images that it covers.
      case caption
    }

    /// It stays the same for as long as the piece should keep its view.
    package struct ID: Hashable {
      package let path: ControlPath
      package let role: Role
    }

    package let id: ID
    package let node: Node
    /// The parts that it covers. Only a caption has more than one.
    package fileprivate(set) var parts: Range<Int>
    /// Whether a caption speaks for it.
    package let isCaptioned: Bool
  }

  /// What a node inherits from those around it.
  private struct Surroundings {
    var isInLine: Bool = false
    var isCaptioned: Bool = false
    var boxDepth: Int = 0
  }

  package private(set) var parts: [LayoutPart] = []
  /// In reading order, with each background before what is on it.
  package private(set) var pieces: [Piece] = []

  package init(_ node: Node, at path: ControlPath = []) {
    parts.reserveCapacity(16)
    pieces.reserveCapacity(16)
    enclose(.box(Node.Box()), like: node) {
      $0.addAsOnePart(node, at: path, in: Surroundings())
    }
  }

  /// A group of several elements that is in no stack becomes a column.
  private mutating func addAsOnePart(_ node: Node, at path: ControlPath, in outer: Surroundings) {
    guard case .group = node.kind, node.shownCount != 1 else {
      return add(node, at: path, in: outer)
    }
    var inner = outer
    inner.isInLine = false
    enclose(.column(spacing: Node.groupSpacing), like: node) { $0.add(node, at: path, in: inner) }
  }

  private mutating func add(_ node: Node, at path: ControlPath, in outer: Surroundings) {
    let shape: LayoutPart.Shape
    switch node.kind {
    case .group(let children): return addChildren(children, of: node, at: path, in: outer)
    case .stack(let axis, let spacing, let children):
      var inner = outer
      inner.isInLine = axis == .horizontal
      return enclose(
        inner.isInLine ? .line(spacing: spacing) : .column(spacing: spacing), like: node
      ) { $0.addChildren(children, of: node, at: path, in: inner) }
    case .box(let box, let child): return addBox(box, around: child, of: node, at: path, in: outer)
    case .control(let control):
      switch control.shape {
      case .button: shape = .leaf(.button)
      case .field: shape = .leaf(.field)
      case .titled, .counter, .menu, .track: return addTitled(control, node, at: path, in: outer)
      }
    case .spacer: return enclose(outer.isInLine ? .spring : .gap, like: node) { _ in }
    case .divider: shape = .rule(isUpright: outer.isInLine)
    case .text: shape = .leaf(.text)
    case .image, .remoteImage: shape = .leaf(.image)
    case .progress: shape = .leaf(.track)
    case .native: shape = .leaf(.native)
    case .spinner: shape = .leaf(.fixture)
    }
    addPiece(.content, node, at: path, in: outer)
    enclose(shape, like: node) { _ in }
    if case .remoteImage(let image) = node.kind { parts[parts.count - 1].statedSize = image.size }
  }

  private mutating func addChildren(
    _ children: [Node], of node: Node, at path: ControlPath, in outer: Surroundings
  ) {
    let handsLabelOn = node.accessibilityLabel != nil && node.shownCount == 1
    let speaks = node.accessibilityLabel != nil && !handsLabelOn
    let isNamed = node.accessibilityIdentifier != nil && node.shownCount > 0
    let caption = speaks || isNamed ? pieces.count : nil
    if caption != nil { addPiece(.caption, node, at: path, in: outer) }
    let inner = Surroundings(isInLine: outer.isInLine, isCaptioned: outer.isCaptioned || speaks)
    for index in children.indices where children[index].shownCount > 0 {
      var inside = path
      inside.append(index)
      if handsLabelOn {
        add(children[index].labelled(by: node), at: inside, in: inner)
      } else {
        add(children[index], at: inside, in: inner)
      }
    }
    if let caption { pieces[caption].parts = pieces[caption].parts.lowerBound..<parts.count }
  }

  private mutating func addBox(
    _ box: Node.Box, around child: Node, of node: Node, at path: ControlPath, in outer: Surroundings
  ) {
    if box.background != nil {
      addPiece(.background(depth: outer.boxDepth), node, at: path, in: outer)
    }
    var inner = outer
    inner.boxDepth += 1
    var shape = box
    // Another colour is no reason to lay out again.
    shape.background = box.background.map { _ in .primary }
    enclose(.box(shape), like: node) {
      $0.addAsOnePart(child.labelled(by: node), at: path, in: inner)
    }
  }

  private mutating func addTitled(
    _ control: Control, _ node: Node, at path: ControlPath, in outer: Surroundings
  ) {
    enclose(.line(spacing: 8), like: node) { tree in
      func add(_ role: Piece.Role, _ piece: Node, as leaf: LayoutPart.Leaf) {
        tree.addPiece(role, piece, at: path, in: outer)
        tree.enclose(.leaf(leaf), like: node) { _ in }
      }
      let (shape, title) = (control.shape, Node(kind: .text(control.title), style: node.style))
      if shape != .track || !control.title.isEmpty {
        add(.title, title, as: shape == .track ? .text : .title)
      }
      if shape == .counter {
        var value = Node(kind: .text(control.valueText), style: node.style)
        value.style.color = .secondary
        add(.value, value, as: .text)
      }
      add(.content, node, as: shape == .menu ? .button : shape == .track ? .track : .fixture)
    }
  }

  /// Adds a piece for the part that comes next.
  private mutating func addPiece(
    _ role: Piece.Role, _ node: Node, at path: ControlPath, in outer: Surroundings
  ) {
    pieces.append(
      Piece(
        id: Piece.ID(path: path, role: role), node: node, parts: parts.count..<parts.count + 1,
        isCaptioned: outer.isCaptioned))
  }

  private mutating func enclose(
    _ shape: LayoutPart.Shape, like node: Node, contents: (inout LayoutTree) -> Void
  ) {
    let index = parts.count
    parts.append(LayoutPart(shape: shape, alignment: node.style.alignment ?? .leading, end: 0))
    contents(&self)
    parts[index].end = parts.count
  }
}

extension Node {
  /// How many elements a group stands for, counted up to two. Anything else is one.
  fileprivate var shownCount: Int {
    guard case .group(let children) = kind else { return 1 }
    var count = 0
    for index in children.indices where count < 2 { count += children[index].shownCount }
    return min(count, 2)
  }

  /// A label on what merely wraps an element is the element's, so a control keeps its role.
  fileprivate func labelled(by wrapper: Node) -> Node {
    guard let label = wrapper.accessibilityLabel, accessibilityLabel == nil || !isControl else {
      return self
    }
    var node = self
    node.accessibilityLabel = label
    return node
  }
}
