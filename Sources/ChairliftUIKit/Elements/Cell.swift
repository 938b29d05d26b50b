#if os(iOS) || os(Linux)
import ChairliftDiagnostics
import ChairliftLists

/// A row, header or footer drawn by a UIKit view. Registration is automatic.
///
/// `configure` runs when a view is given the row, and after each update unless
/// `reconfigure(when:)` says that nothing has changed. Other hosts show the ``fallback(_:)``.
public struct Cell: NativeView {
  enum Content {
    /// A class that the list view dequeues.
    case reusable(UIView.Type, Registration, configure: (UIView) -> Void)
    case configuration(any UIContentConfiguration)
    case view(make: () -> UIView, configure: (UIView) -> Void)
    case controller(make: () -> UIViewController, configure: (UIViewController) -> Void)
  }

  /// Equal for rows that can use the same view.
  public let kind: AnyHashable
  /// What other hosts show instead.
  public private(set) var fallback: Element
  let content: Content
  let site: CallSite

  private init(_ content: Content, type: Any.Type, kind: AnyHashable? = nil, site: CallSite) {
    self.content = content
    self.kind = kind ?? AnyHashable(ObjectIdentifier(type))
    self.site = site
    fallback = .text("\(type)")
  }

  /// A cell, header or footer class of the list view, from its nib if it is a ``NibLoadableView``.
  ///
  /// For a storyboard prototype, pass its identifier as `prototype`.
  public init<View: UIView>(
    _ type: View.Type, prototype: String? = nil, fileID: StaticString = #fileID, line: Int = #line,
    configure: @escaping (View) -> Void
  ) {
    let site = CallSite(fileID, line)
    let registration =
      prototype.map { Registration(identifier: $0, source: .prototype) } ?? Registration(type)
    let content: Content = .reusable(type, registration) { view in
      if let view = view as? View { return configure(view) }
      site.report(
        "The identifier \(registration.identifier) gives a \(Swift.type(of: view)), not a \(type).",
        remedy: "Set the class in the storyboard or nib, or use an identifier of its own.")
    }
    self.init(content, type: type, kind: registration.identifier, site: site)
  }

  /// A content configuration, such as `UIListContentConfiguration` or `UIHostingConfiguration`.
  public init(
    configuration: some UIContentConfiguration, fileID: StaticString = #fileID, line: Int = #line
  ) {
    self.init(
      .configuration(configuration), type: type(of: configuration), site: CallSite(fileID, line))
  }

  /// A plain view. One is made for each cell, and reused with it.
  public init<View: UIView>(
    view make: @autoclosure @escaping () -> View, fileID: StaticString = #fileID, line: Int = #line,
    configure: @escaping (View) -> Void = { _ in }
  ) {
    let content: Content = .view(make: make) { ($0 as? View).map(configure) }
    self.init(content, type: View.self, site: CallSite(fileID, line))
  }

  /// A child view controller. One is made for each cell, and reused with it.
  public init<Controller: UIViewController>(
    controller make: @autoclosure @escaping () -> Controller, fileID: StaticString = #fileID,
    line: Int = #line, configure: @escaping (Controller) -> Void = { _ in }
  ) {
    let content: Content = .controller(make: make) { ($0 as? Controller).map(configure) }
    self.init(content, type: Controller.self, site: CallSite(fileID, line))
  }

  /// Sets what other hosts, and so `HeadlessList` tests, show for this row.
  public func fallback(@ElementBuilder _ content: () -> Element) -> Cell {
    copy { $0.fallback = content() }
  }
}
#endif
