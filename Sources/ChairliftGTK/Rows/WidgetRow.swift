#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// A row, or part of one, drawn by a GTK widget of your own.
public struct WidgetRow: NativeView {
  /// A `GtkWidget *`. It is unsafe because GTK is a C library; cast it to the type that you made.
  public typealias Pointer = UnsafeMutableRawPointer

  /// Equal for rows that can use the same widget.
  public let kind: AnyHashable
  /// What other hosts show instead.
  public private(set) var fallback: Element = .empty
  let make: () -> Pointer?
  let configure: (Pointer) -> Void

  /// `make` returns a new widget, which is reused for rows of the same `kind`. `configure` runs when
  /// it is given a row, and after each update unless `reconfigure(when:)` says otherwise.
  public init(
    kind: some Hashable, make: @escaping () -> Pointer?, configure: @escaping (Pointer) -> Void
  ) {
    self.kind = AnyHashable(kind)
    self.make = make
    self.configure = configure
  }

  /// Sets what other hosts, and so `HeadlessList` tests, show for this row.
  public func fallback(@ElementBuilder _ content: () -> Element) -> WidgetRow {
    copy { $0.fallback = content() }
  }
}

final class NativeWidget: BoxWidget, NodeWidget {
  private var kind: AnyHashable?

  func show(_ node: Node, at path: ControlPath, in scope: RowScope) {
    guard case .native(let native) = node.kind else { return }
    let existing = native.kind == kind ? children.first : nil
    kind = native.kind
    guard let row = native.view as? WidgetRow else {
      let inert: RowScope = (scope.controls.inert, scope.list)
      return setChildren([makeWidget(for: native.fallback, at: path, reusing: existing, in: inert)])
    }
    let widget =
      existing ?? row.make().map { Widget($0.assumingMemoryBound(to: GtkWidget.self)) }
    setChildren(widget.map { [$0] } ?? [])
    widget.map { row.configure($0.raw) }
  }
}
#endif
