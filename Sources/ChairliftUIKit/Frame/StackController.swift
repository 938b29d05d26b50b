#if os(iOS) || os(Linux)
/// One stack of a navigator. It notices changes by itself, so its delegate stays free for the app.
final class StackController: UINavigationController {
  /// Says only that it is worth looking. What has happened is found by comparing, afterwards.
  var mayHaveChanged: () -> Void = {}
  var isSheet: Bool = false

  @discardableResult
  override func popViewController(animated: Bool) -> UIViewController? {
    mayHaveChanged()
    return super.popViewController(animated: animated)
  }

  @discardableResult
  override func popToViewController(_ viewController: UIViewController, animated: Bool)
    -> [UIViewController]?
  {
    mayHaveChanged()
    return super.popToViewController(viewController, animated: animated)
  }

  @discardableResult
  override func popToRootViewController(animated: Bool) -> [UIViewController]? {
    mayHaveChanged()
    return super.popToRootViewController(animated: animated)
  }

  /// Any change of the stack lays it out, however it was made.
  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    mayHaveChanged()
  }

  override func viewDidDisappear(_ animated: Bool) {
    super.viewDidDisappear(animated)
    mayHaveChanged()
  }
}
#endif
