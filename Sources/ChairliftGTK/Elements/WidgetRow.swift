#if GTK && os(Linux)
import CGtk
import ChairliftLists

/// A row, or part of one, drawn by a GTK widget of your own.
public struct WidgetRow: NativeView {
  /// A `GtkWidget *`. It is unsafe because GTK is a C library; cast it to the type that you made.
  public typealias Pointer = UnsafeMutableRawPointer

  /// A value that is equal for rows that can reuse one another's widgets.
  public let kind: AnyHashable
  /// What other hosts, and so `HeadlessList` tests, show in place of the widget.
  public private(set) var fallback: Element = .empty
  let make: () -> Pointer?
  let configure: (Pointer) -> Void

  /// Creates a row from a GTK widget.
  ///
  /// - Parameters:
  ///   - kind: Any value that is equal for rows that can reuse one another's widgets.
  ///   - make: Returns a new widget.
  ///   - configure: Sets the widget up for this row. It runs when a widget is given the row, and
  ///     after each update unless `reconfigure(when:)` says that nothing has changed.
  public init(
    kind: some Hashable, make: @escaping () -> Pointer?, configure: @escaping (Pointer) -> Void
  ) {
    self.kind = AnyHashable(kind)
    self.make = make
    self.configure = configure
  }

  /// Sets what other hosts, and so `HeadlessList` tests, show for this row.
  public func fallback(@ElementBuilder _ content: () -> Element) -> WidgetRow {
    var row = self
    row.fallback = content()
    return row
  }
}
#endif
