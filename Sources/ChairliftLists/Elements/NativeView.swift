/// A row drawn by a view of one host, such as a cell class or a widget. Hosts declare these.
@MainActor
public protocol NativeView: Component {
  /// A value that is equal for rows that can use the same view, like a reuse identifier. A row
  /// whose kind changes gets a new view.
  var kind: AnyHashable { get }

  /// What other hosts show instead, and so what tests see.
  var fallback: Element { get }
}

extension NativeView {
  /// The element that stands for this view.
  public var body: Element {
    return Element(.native(Native(view: self, kind: kind, fallback: fallback.node)))
  }

  /// Skips reconfiguring the view for as long as `value` stays equal.
  ///
  /// Without it the view is reconfigured after every update, so that it is never stale.
  public func reconfigure(when value: some Equatable) -> Element {
    Element(.native(Native(view: self, kind: kind, fallback: fallback.node, version: value)))
  }
}

extension Element {
  /// Unavailable. Call `reconfigure(when:)` on the native view itself, before any other modifier.
  @available(
    *, unavailable,
    message: "put reconfigure(when:) straight after the native view, before other modifiers"
  )
  public func reconfigure(when value: some Equatable) -> Element { self }
}

/// A native view in a node. Two are equal only if `reconfigure(when:)` gave them equal versions.
package struct Native: Equatable {
  /// Nil while the list hibernates.
  package var view: (any NativeView)?
  package let kind: AnyHashable
  package var fallback: Node
  var version: (any Equatable)?

  package static func == (left: Native, right: Native) -> Bool {
    func isCurrent<Version: Equatable>(_ version: Version) -> Bool {
      right.version.map { $0 as? Version == version } ?? false
    }
    guard let version = left.version else { return false }
    return left.kind == right.kind && (left.view == nil) == (right.view == nil)
      && isCurrent(version)
  }
}

extension Node {
  /// The native view that is the whole of this node, if one is.
  package var native: Native? {
    if case .native(let native) = ungrouped.kind { native } else { nil }
  }

  /// The one element that a group stands for, with the group's label. Anything else is itself.
  var ungrouped: Node {
    guard case .group(let children) = kind else { return self }
    let shown = children.filter { $0.kind != .group([]) }
    guard shown.count == 1 else { return self }
    var only = shown[0].ungrouped
    only.accessibilityLabel = accessibilityLabel ?? only.accessibilityLabel
    only.accessibilityIdentifier = accessibilityIdentifier ?? only.accessibilityIdentifier
    return only
  }
}
