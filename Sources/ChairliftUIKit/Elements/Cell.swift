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

  /// A value that is equal for rows that can reuse one another's views.
  public let kind: AnyHashable
  /// What other hosts, and so `HeadlessList` tests, show in place of the view.
  public private(set) var fallback: Element
  let content: Content
  let site: CallSite

  private init(_ content: Content, type: Any.Type, kind: AnyHashable? = nil, site: CallSite) {
    self.content = content
    self.kind = kind ?? AnyHashable(ObjectIdentifier(type))
    self.site = site
    fallback = .text("\(type)")
  }

  /// Creates a row from a cell, header or footer class, which the list view dequeues.
  ///
  /// - Parameters:
  ///   - type: The class. If it is a ``NibLoadableView``, it comes from its nib.
  ///   - prototype: The reuse identifier of a storyboard prototype, if the cell is one.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - configure: Sets the view up for this row. It runs when a view is given the row, and after
  ///     each update unless `reconfigure(when:)` says that nothing has changed.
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

  /// Creates a row from a content configuration, such as `UIListContentConfiguration` or
  /// `UIHostingConfiguration`.
  public init(
    configuration: some UIContentConfiguration, fileID: StaticString = #fileID, line: Int = #line
  ) {
    self.init(
      .configuration(configuration), type: type(of: configuration), site: CallSite(fileID, line))
  }

  /// Creates a row from a plain view.
  ///
  /// - Parameters:
  ///   - make: Makes the view. One is made for each cell, and is reused with it.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - configure: Sets the view up for this row. It runs when a view is given the row, and after
  ///     each update unless `reconfigure(when:)` says that nothing has changed.
  public init<View: UIView>(
    view make: @autoclosure @escaping () -> View, fileID: StaticString = #fileID, line: Int = #line,
    configure: @escaping (View) -> Void = { _ in }
  ) {
    let content: Content = .view(make: make) { ($0 as? View).map(configure) }
    self.init(content, type: View.self, site: CallSite(fileID, line))
  }

  /// Creates a row from a child view controller.
  ///
  /// - Parameters:
  ///   - make: Makes the controller. One is made for each cell, and is reused with it.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - configure: Sets the controller up for this row. It runs when a controller is given the
  ///     row, and after each update unless `reconfigure(when:)` says that nothing has changed.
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
