#if os(iOS) || os(Linux)
/// A cell or supplementary view that is registered and dequeued by its type.
@MainActor
public protocol ReusableView: UIView {
  /// The identifier that the view is registered under. By default it is the name of the type.
  static var reuseIdentifier: String { get }
}

extension ReusableView {
  /// The default reuse identifier, which is the name of the type.
  public static var reuseIdentifier: String { String(describing: self) }
}

/// A view that is the first top-level object of a nib.
@MainActor
public protocol NibLoadableView: UIView {
  /// The name of the nib. By default it is the name of the type.
  static var nibName: String { get }
  /// The bundle that holds the nib. By default it is the class's own. In a package, return
  /// `.module`.
  static var nibBundle: Bundle { get }
}

extension NibLoadableView {
  /// The default name of the nib, which is the name of the type.
  public static var nibName: String { String(describing: self) }

  /// The default bundle of the nib, which is the class's own.
  public static var nibBundle: Bundle { Bundle(for: self) }

  /// Returns a new view from the nib. It traps if the nib's first object is not of this type.
  public static func loadFromNib() -> Self {
    guard let view = nib.instantiate(withOwner: nil).first as? Self else {
      preconditionFailure("The first object in \(nibName).xib is not a \(self).")
    }
    return view
  }

  static var nib: UINib { UINib(nibName: nibName, bundle: nibBundle) }
}
#endif
