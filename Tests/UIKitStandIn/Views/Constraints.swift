#if os(Linux)
import Foundation

public struct UILayoutPriority: Hashable, Sendable {
  public let rawValue: Float
  public init(_ rawValue: Float) { self.rawValue = rawValue }
  public static let required = Self(1000)
  public static let fittingSizeLevel = Self(50)
}

/// Nothing is solved. Heights and vertical insets count in `systemLayoutSizeFitting`.
@MainActor
open class NSLayoutConstraint: NSObject {
  public enum Axis: Sendable { case horizontal, vertical }
  enum Attribute { case top, bottom, leading, trailing, width, height }

  let attribute: Attribute
  private(set) weak var first: UIView?
  private(set) weak var second: UIView?
  open var priority = UILayoutPriority.required
  open var constant: CGFloat {
    didSet { StandIn.require(constant.isFinite, "a constraint's constant is not finite") }
  }
  open var isActive = false {
    didSet {
      guard let first, isActive != oldValue else { return }
      first.activeConstraints.removeAll { $0 === self }
      guard isActive else { return }
      StandIn.require(
        second.map { $0.root === first.root } ?? true, "anchors with no common ancestor")
      first.activeConstraints.append(self)
    }
  }

  init(_ first: UIView?, _ attribute: Attribute, _ second: UIView?, constant: CGFloat) {
    StandIn.require(constant.isFinite, "a constraint's constant is not finite")
    (self.first, self.attribute, self.second, self.constant) = (first, attribute, second, constant)
  }
}

@MainActor
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
  weak var view: UIView?
  let attribute: NSLayoutConstraint.Attribute

  init(_ view: UIView, _ attribute: NSLayoutConstraint.Attribute) {
    (self.view, self.attribute) = (view, attribute)
  }

  open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
    NSLayoutConstraint(view, attribute, anchor.view, constant: 0)
  }
}

open class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
open class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}
open class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
  open func constraint(equalTo anchor: NSLayoutDimension, multiplier m: CGFloat)
    -> NSLayoutConstraint
  {
    NSLayoutConstraint(view, attribute, anchor.view, constant: 0)
  }

  open func constraint(equalToConstant c: CGFloat) -> NSLayoutConstraint {
    NSLayoutConstraint(view, attribute, nil, constant: c)
  }
}
#endif
