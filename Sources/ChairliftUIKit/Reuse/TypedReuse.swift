#if os(iOS) || os(Linux)
extension UICollectionView {
  /// Registers a cell by its type, with its nib if it is a ``NibLoadableView``.
  public func register<View: UICollectionViewCell & ReusableView>(_ type: View.Type) {
    registerCell(Registration(type))
  }

  /// Registers a supplementary view by its type, with its nib if it is a ``NibLoadableView``.
  public func register<View: UICollectionReusableView & ReusableView>(
    _ type: View.Type, forSupplementaryViewOfKind kind: String
  ) {
    registerSupplementaryView(Registration(type), ofKind: kind)
  }

  /// Dequeues a cell by its type. It traps if the type has not been registered.
  public func dequeueReusableCell<View: UICollectionViewCell & ReusableView>(
    ofType type: View.Type, for indexPath: IndexPath
  ) -> View {
    require(type, dequeueReusableCell(withReuseIdentifier: type.reuseIdentifier, for: indexPath))
  }

  /// Dequeues a supplementary view by its type. It traps if the type has not been registered.
  public func dequeueReusableSupplementaryView<View: UICollectionReusableView & ReusableView>(
    ofType type: View.Type, kind: String, for indexPath: IndexPath
  ) -> View {
    let view: UIView = dequeueReusableSupplementaryView(
      ofKind: kind, withReuseIdentifier: type.reuseIdentifier, for: indexPath)
    return require(type, view)
  }
}

extension UITableView {
  /// Registers a cell by its type, with its nib if it is a ``NibLoadableView``.
  public func register<View: UITableViewCell & ReusableView>(_ type: View.Type) {
    registerCell(Registration(type))
  }

  /// Registers a header or footer by its type, with its nib if it is a ``NibLoadableView``.
  public func register<View: UITableViewHeaderFooterView & ReusableView>(_ type: View.Type) {
    registerHeaderFooterView(Registration(type))
  }

  /// Dequeues a cell by its type. It traps if the type has not been registered.
  public func dequeueReusableCell<View: UITableViewCell & ReusableView>(
    ofType type: View.Type, for indexPath: IndexPath
  ) -> View {
    require(type, dequeueReusableCell(withIdentifier: type.reuseIdentifier, for: indexPath))
  }

  /// Dequeues a header or footer by its type. It traps if the type has not been registered.
  public func dequeueReusableHeaderFooterView<View: UITableViewHeaderFooterView & ReusableView>(
    ofType type: View.Type
  ) -> View {
    require(type, dequeueReusableHeaderFooterView(withIdentifier: type.reuseIdentifier))
  }
}

@MainActor
private func require<View: ReusableView>(_ type: View.Type, _ view: UIView?) -> View {
  guard let view = view as? View else {
    preconditionFailure("No \(type) has the identifier \(type.reuseIdentifier). Call `register`.")
  }
  return view
}
#endif
