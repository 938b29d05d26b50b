#if os(iOS) || os(Linux)
/// How a list view is to make one kind of view.
@MainActor
struct Registration {
  enum Source {
    case type(AnyClass)
    case nib(any NibLoadableView.Type)
    /// A storyboard has registered it already.
    case prototype
  }

  let identifier: String
  let source: Source

  func register(type: (AnyClass, String) -> Void, nib: (UINib, String) -> Void) {
    switch source {
    case .type(let viewType): type(viewType, identifier)
    case .nib(let viewType): nib(viewType.nib, identifier)
    case .prototype: break
    }
  }
}

extension Registration {
  init(_ type: UIView.Type) {
    identifier = (type as? any ReusableView.Type)?.reuseIdentifier ?? String(reflecting: type)
    source = (type as? any NibLoadableView.Type).map(Source.nib) ?? .type(type)
  }
}

extension UICollectionView {
  func registerCell(_ registration: Registration) {
    registration.register {
      register($0, forCellWithReuseIdentifier: $1)
    } nib: {
      register($0, forCellWithReuseIdentifier: $1)
    }
  }

  func registerSupplementaryView(_ registration: Registration, ofKind kind: String) {
    registration.register {
      register($0, forSupplementaryViewOfKind: kind, withReuseIdentifier: $1)
    } nib: {
      register($0, forSupplementaryViewOfKind: kind, withReuseIdentifier: $1)
    }
  }
}

extension UITableView {
  func registerCell(_ registration: Registration) {
    registration.register {
      register($0, forCellReuseIdentifier: $1)
    } nib: {
      register($0, forCellReuseIdentifier: $1)
    }
  }

  func registerHeaderFooterView(_ registration: Registration) {
    registration.register {
      register($0, forHeaderFooterViewReuseIdentifier: $1)
    } nib: {
      register($0, forHeaderFooterViewReuseIdentifier: $1)
    }
  }
}
#endif
