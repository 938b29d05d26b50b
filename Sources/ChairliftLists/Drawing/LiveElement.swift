/// One element of a live row, for a host to draw and to report the user's input to.
///
/// It is a snapshot: get it again from ``ListDriver/content(of:)`` whenever the row is patched.
/// A control's view may keep its element, which holds none of the app's closures.
/// More kinds may come, so draw one that you do not know as its ``text`` above its ``children``.
@MainActor
public struct LiveElement {
  /// What an element is.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name of the kind.
    public let description: String

    /// A stack of children one above another, ``LiveElement/spacing`` apart.
    public static let vStack = Kind(description: "vStack")
    /// A stack of children side by side, ``LiveElement/spacing`` apart.
    public static let hStack = Kind(description: "hStack")
    /// One child with insets, a background, a width or a height.
    public static let box = Kind(description: "box")
    /// Plain text.
    public static let text = Kind(description: "text")
    /// An image.
    public static let image = Kind(description: "image")
    /// An activity indicator.
    public static let spinner = Kind(description: "spinner")
    /// A bar that is filled to its ``LiveElement/fraction``.
    public static let progress = Kind(description: "progress")
    /// A blank that takes spare room.
    public static let spacer = Kind(description: "spacer")
    /// A thin line.
    public static let divider = Kind(description: "divider")
    /// A ``NativeView``. Its one child is the fallback, for when it belongs to another host.
    public static let native = Kind(description: "native")
  }

  let node: Node
  let path: ControlPath
  let controls: RowControls

  /// Whether assistive technology should skip this element, because another piece of a
  /// ``RowCanvas`` speaks for it.
  public internal(set) var isSpokenElsewhere: Bool = false

  init(node: Node, path: ControlPath, controls: RowControls) {
    (self.node, self.path, self.controls) = (node.withoutActions, path, controls)
  }

  /// With no driver, its controls are disabled.
  package init(_ row: LiveRow, driver: ListDriver?) {
    self.init(
      node: row.kind == nil ? row.node : row.node.ungrouped, path: [],
      controls: RowControls(row: row, driver: driver))
  }

  /// An identity that stays equal for as long as the element can keep its view, and so a field its
  /// caret.
  ///
  /// It differs from row to row, so a reused cell gets new fields and loses the keyboard. It keeps
  /// the row alive, so let it go with the view.
  public var id: AnyHashable {
    [controls.row, path, kind, isSecure, nativeView?.kind] as [AnyHashable?]
  }

  /// What the element is.
  public var kind: Kind {
    switch node.kind {
    case .stack(.horizontal, _, _): .hStack
    case .stack, .group: .vStack
    case .box: .box
    case .text: .text
    case .control(let control): Kind(control.kind)
    case .image, .remoteImage: .image
    case .progress: .progress
    case .spinner: .spinner
    case .spacer: .spacer
    case .divider: .divider
    case .native: .native
    }
  }

  /// The elements inside, in reading order.
  public var children: [LiveElement] {
    switch node.kind {
    case .native(let native):
      [LiveElement(node: native.fallback, path: path, controls: controls.inert)]
    case .box(_, let child): [LiveElement(node: child, path: path, controls: controls)]
    case .text, .control, .image, .remoteImage, .progress, .spinner, .spacer, .divider: []
    case .group, .stack:
      Node.flattening(node.children(at: path)).map {
        LiveElement(node: $0.node, path: $0.path, controls: controls)
      }
    }
  }
}

extension ListDriver {
  /// What a row shows now. If the row has a ``LiveRow/kind``, this is its native element.
  public func content(of row: LiveRow) -> LiveElement {
    LiveElement(row, driver: self)
  }
}
