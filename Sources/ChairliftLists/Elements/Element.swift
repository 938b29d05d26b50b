/// A description of what a row shows, such as text, images, controls and stacks, which every host
/// can draw.
///
/// For anything that elements cannot express, use a ``NativeView`` of your host.
public struct Element {
  package var node: Node
  /// What the row does. Wherever in a row these are attached, they apply to the whole row.
  var traits: [RowTrait] = []
  /// How many levels of `node` have children.
  private var depth: Int = 0

  /// Hosts draw by recursion, and the main thread's stack on iOS is only a megabyte.
  static let depthLimit: Int = 256

  init(_ kind: Node.Kind) {
    node = Node(kind: kind)
  }

  @inline(__always)
  init(children: [Element], _ kind: ([Node]) -> Node.Kind) {
    var nodes: [Node] = []
    nodes.reserveCapacity(children.count)
    for index in children.indices {
      nodes.append(children[index].node)
      if !children[index].traits.isEmpty { traits += children[index].traits }
      depth = max(depth, children[index].depth)
    }
    node = Node(kind: kind(nodes))
    depth += 1
    guard depth > Self.depthLimit else { return }
    node.children = [Node(kind: .group(node.leaves))]
    traits.append(.tooDeep)
    depth = 2
  }
}

extension Element: Component {
  /// The element itself.
  public var body: Element { return self }
}

@MainActor
extension Element {
  /// An element that shows nothing.
  public static var empty: Element { Element(.group([])) }

  /// Text, which wraps and breaks at newlines. It is never read as markup or control codes.
  public static func text(_ text: String) -> Element {
    Element(.text(text))
  }

  /// An image from a symbol, an asset or data.
  ///
  /// - Parameters:
  ///   - source: Where the image comes from.
  ///   - alternative: Describes the image. It is read aloud, and shown by hosts that cannot draw
  ///     it.
  public static func image(_ source: ImageSource, alternative: String) -> Element {
    Element(.image(source, alternative: alternative))
  }

  /// An activity indicator, which shows that work is going on.
  public static var spinner: Element { Element(.spinner) }

  /// A progress bar that is filled to `fraction`, from 0 to 1. It takes the spare width.
  @_disfavoredOverload
  public static func progress(_ fraction: Double) -> Element {
    Element(.progress(fraction.asFraction))
  }

  /// A blank that takes the spare width of a horizontal stack, or leaves a gap in a vertical one.
  public static var spacer: Element { Element(.spacer) }

  /// A thin line across the enclosing stack.
  public static var divider: Element { Element(.divider) }

  /// A stack of elements one above another, `spacing` points apart.
  public static func vStack(spacing: Double = 4, @ElementBuilder _ content: () -> Element)
    -> Element
  {
    Element(children: [content()]) { .stack(.vertical, spacing: spacing.asLength, $0) }
  }

  /// A stack of elements side by side, `spacing` points apart.
  public static func hStack(spacing: Double = 8, @ElementBuilder _ content: () -> Element)
    -> Element
  {
    Element(children: [content()]) { .stack(.horizontal, spacing: spacing.asLength, $0) }
  }
}
