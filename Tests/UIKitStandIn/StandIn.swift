#if os(Linux)
// Test support: a stand-in for the subset of UIKit that ChairliftUIKit uses, so that the host
// compiles and runs on Linux. It is not UIKit. It has UIKit's signatures, isolation and optionality,
// and it fails wherever docs/architecture.md says that UIKit may. Never loosen it to pass a test.
@_exported import Foundation

/// What tests can do to the stand-in that they could not do to UIKit.
@MainActor
public enum StandIn {
  /// Called where UIKit would throw an exception, or corrupt a view.
  public static var onViolation: (String) -> Void = { fatalError("UIKit would fail: \($0)") }

  /// The top-level objects of each nib, by name.
  public static var nibs: [String: () -> [Any]] = [:]

  static func require(_ condition: Bool, _ violation: @autoclosure () -> String) {
    if !condition { onViolation(violation()) }
  }

  /// Swift calls only `required` initializers through a metatype, and UIKit's are not. A subclass
  /// that requires them shares their dispatch slots, so the unsafe casts reach the real overrides.
  @inline(never)
  @_optimize(none)
  static func instantiate(_ type: AnyClass, reuseIdentifier: String) -> UIView {
    if type is UITableViewCell.Type {
      return unsafeBitCast(type, to: CellTwin.Type.self).init(
        style: .default, reuseIdentifier: reuseIdentifier)
    } else if type is UITableViewHeaderFooterView.Type {
      return unsafeBitCast(type, to: HeaderTwin.Type.self).init(reuseIdentifier: reuseIdentifier)
    }
    return unsafeBitCast(type, to: ViewTwin.Type.self).init(frame: .zero)
  }

  open class ViewTwin: UIView {
    public required override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { nil }
  }

  open class CellTwin: UITableViewCell {
    public required override init(style: CellStyle, reuseIdentifier: String?) {
      super.init(style: style, reuseIdentifier: reuseIdentifier)
    }
    public required init?(coder: NSCoder) { nil }
  }

  open class HeaderTwin: UITableViewHeaderFooterView {
    public required override init(reuseIdentifier: String?) {
      super.init(reuseIdentifier: reuseIdentifier)
    }
    public required init?(coder: NSCoder) { nil }
  }
}

extension IndexPath {
  public init(item: Int, section: Int) { self.init(indexes: [section, item]) }
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
  public var section: Int { self[0] }
  public var item: Int { self[1] }
  public var row: Int { self[1] }
}

@MainActor
open class UINib: NSObject {
  public struct OptionsKey: Hashable {}
  private let name: String

  public init(nibName name: String, bundle bundleOrNil: Bundle?) { self.name = name }

  open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil)
    -> [Any]
  {
    StandIn.require(StandIn.nibs[name] != nil, "could not load the nib \(name)")
    return StandIn.nibs[name]?() ?? []
  }
}
#endif
