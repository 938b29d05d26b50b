#if os(iOS) || os(Linux)
import ChairliftDiagnostics
import ChairliftLists
import ChairliftState

/// A view controller with no list, which renders whenever anything that it reads changes.
///
/// If a subclass is `StoreBindable`, it is bound once its view has loaded.
open class RenderingController: UIViewController {
  private var loop: RenderLoop?

  /// Updates the views from state. It runs before the view first lays out, and then once in each
  /// turn in which something that it read has changed. It must not write state.
  open func render() {}

  /// Binds the store of a `StoreBindable` subclass, if one was assigned before the view loaded.
  override open func viewDidLoad() {
    super.viewDidLoad()
    (self as? any StoreBindable)?.bindIfNeeded()
  }

  /// Renders for the first time, after a subclass's `viewDidLoad` has made its views.
  override open func viewWillLayoutSubviews() {
    super.viewWillLayoutSubviews()
    guard loop == nil else { return }
    loop = RenderLoop(site: CallSite(#fileID, #line)) { [weak self] in self?.render() }
  }
}

extension StoreBindable where Self: UIViewController {
  /// Whether the view has loaded, since a controller binds its store only after that.
  ///
  /// Call `bindIfNeeded()` in `viewDidLoad`, unless the controller is a ``RenderingController``.
  public var isReadyToBind: Bool { isViewLoaded }
}
#endif
