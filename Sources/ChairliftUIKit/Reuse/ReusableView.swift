#if os(iOS) || os(Linux)
/// A cell or supplementary view that is registered and dequeued by its type.
@MainActor
public protocol ReusableView: UIView {
  /// By default, the name of the type.
  static var reuseIdentifier: String { get }
}

extension ReusableView {
  /// The name of the type.
  public static var reuseIdentifier: String { String(describing: self) }
}

/// A view that is the first top-level object of a nib.
@MainActor
public protocol NibLoadableView: UIView {
  /// By default, the name of the type.
  static var nibName: String { get }
  /// By default, the bundle of the class. In a package, return `.module`.
  static var nibBundle: Bundle { get }
}

extension NibLoadableView {
  /// The name of the type.
  public static var nibName: String { String(describing: self) }

  /// The bundle of the class.
  public static var nibBundle: Bundle { Bundle(for: self) }

  /// A new view from the nib. It traps if the nib has no view of this type.
  public static func loadFromNib() -> Self {
    guard let view = nib.instantiate(withOwner: nil).first as? Self else {
      preconditionFailure("The first object in \(nibName).xib is not a \(self).")
    }
    return view
  }

  static var nib: UINib { UINib(nibName: nibName, bundle: nibBundle) }
}
#endif
