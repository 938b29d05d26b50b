/// Builds an ``Element`` from components, with `if`, `switch` and `for`.
///
/// Several statements are stacked vertically, unless they are inside a horizontal stack.
@MainActor
@resultBuilder
public enum ElementBuilder {
  /// Accepts an element, so that `.text(…)` can be written without its type.
  @inlinable
  public static func buildExpression(_ element: Element) -> Element { element }

  /// Accepts a component.
  public static func buildExpression(_ component: some Component) -> Element { component.body }

  /// Accepts an array of components.
  @_disfavoredOverload
  public static func buildExpression(_ components: [some Component]) -> Element {
    buildArray(components.map(\.body))
  }

  /// Joins statements.
  @inlinable
  public static func buildBlock(_ elements: Element...) -> Element {
    elements.count == 1 ? elements[0] : buildArray(elements)
  }

  /// Supports `if`.
  public static func buildOptional(_ element: Element?) -> Element { element ?? .empty }

  /// Supports `if`-`else` and `switch`.
  public static func buildEither(first element: Element) -> Element { buildArray([element]) }

  /// Supports `if`-`else` and `switch`. A text field in one branch is never taken for a field in
  /// another.
  public static func buildEither(second element: Element) -> Element {
    buildArray([.empty, element])
  }

  /// Supports `for`.
  public static func buildArray(_ elements: [Element]) -> Element {
    Element(children: elements, Node.Kind.group)
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ element: Element) -> Element { element }
}
