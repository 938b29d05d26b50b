extension Component {
  /// Sets the style of all text inside that has none of its own.
  public func textStyle(_ style: Element.TextStyle) -> Element {
    inheriting(\.textStyle, style)
  }

  /// Sets the colour of everything inside that has none of its own.
  public func color(_ color: Element.Color) -> Element {
    inheriting(\.color, color)
  }

  /// Cuts each text inside short after `lines` lines.
  public func lineLimit(_ lines: Int) -> Element {
    inheriting(\.lineLimit, max(1, lines))
  }

  /// Aligns everything inside that has no alignment of its own.
  public func alignment(_ alignment: Element.Alignment) -> Element {
    inheriting(\.alignment, alignment)
  }

  /// Dims everything inside and turns off its controls. On a whole row, it turns off selection.
  public func disabled(_ isDisabled: Bool = true) -> Element {
    guard isDisabled else { return body }
    return body.copy { $0.node.modifyAll { $0.style.isDisabled = true } }
  }

  /// Sets what VoiceOver and other assistive technology say for this element. Tests can find
  /// controls by it.
  public func accessibilityLabel(_ label: String) -> Element {
    body.copy { $0.node.accessibilityLabel = label }
  }

  /// Names the element for UI tests. `HeadlessList` finds controls and rows by this name, which is
  /// never read aloud.
  @_disfavoredOverload
  public func accessibilityIdentifier(_ identifier: String) -> Element {
    body.copy { $0.node.modifyInnermost { $0.accessibilityIdentifier = identifier } }
  }

  /// Fills each button inside with its colour, as the main action of a screen.
  @_disfavoredOverload
  public func prominent(_ isProminent: Bool = true) -> Element {
    guard isProminent else { return body }
    return body.copy { $0.node.modifyAll { $0.control?.face.isProminent = true } }
  }

  /// Adds space around the element.
  public func padding(_ insets: Insets) -> Element {
    boxed(Node.Box(insets: insets.asLengths))
  }

  /// Adds the same space on every side, in points.
  public func padding(_ points: Double) -> Element {
    padding(Insets(horizontal: points, vertical: points))
  }

  /// Fills the element's area with a colour.
  ///
  /// A colour made from RGB values is drawn as it is. A named one, such as `.accent`, is drawn as a
  /// light tint.
  public func background(_ color: Element.Color) -> Element {
    boxed(Node.Box(background: color))
  }

  /// Gives the element a width in points, so that columns line up from row to row.
  public func width(_ points: Double) -> Element {
    width(points, scalesWithText: false)
  }

  /// Gives the element a width that can grow with the user's text size, as a label's should.
  ///
  /// - Parameters:
  ///   - points: The width at the default text size.
  ///   - scalesWithText: Whether the width follows Dynamic Type. Only UIKit has that setting.
  @_disfavoredOverload
  public func width(_ points: Double, scalesWithText: Bool) -> Element {
    boxed(Node.Box(width: points.asLength, scalesWithText: scalesWithText))
  }

  /// Gives the element a fixed height. Shorter content is centred, and taller content is cut off.
  ///
  /// - Parameters:
  ///   - points: The height at the default text size.
  ///   - scalesWithText: Whether the height follows Dynamic Type. Pass true if the element holds
  ///     text.
  @_disfavoredOverload
  public func height(_ points: Double, scalesWithText: Bool = false) -> Element {
    boxed(Node.Box(height: points.asLength, scalesWithText: scalesWithText))
  }

  /// Rounds the corners of a background, an image or a prominent button.
  ///
  /// A radius of half the height or more makes a capsule. A background's radius is 8 points by
  /// default.
  @_disfavoredOverload
  public func cornerRadius(_ points: Double) -> Element {
    let radius = Float(points.asLength)
    return body.copy {
      $0.node.style.cornerRadius = radius
      $0.node.modifyInnermost(or: \.isFilled) { $0.style.cornerRadius = radius }
    }
  }

  private func boxed(_ box: Node.Box) -> Element {
    let inner = body
    return Element(children: [inner]) { .box(box, $0[0]) }.copy {
      $0.node.style = inner.node.style
      if inner.node.isFilled { $0.node.style.cornerRadius = nil }
    }
  }

  @inline(__always)
  private func inheriting<Value>(
    _ attribute: WritableKeyPath<Node.Style, Value?>, _ value: Value
  ) -> Element {
    var element = body
    element.node.inherit(attribute, value)
    return element
  }
}
