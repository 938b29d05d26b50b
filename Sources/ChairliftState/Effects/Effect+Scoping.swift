import ChairliftDiagnostics

extension Effect {
  /// Ties the effect to a child in the state, such as one row, so that it ends when the child is
  /// removed.
  ///
  /// The child has its own cancellation ids, and `run(reading:)` reads the child's state. Effects
  /// of separate actions share a scope if they give the same `id` and type of child. Scopes nest.
  ///
  /// Once the child is removed, the scope's work is cancelled and delivers nothing more, not even a
  /// `finally`.
  ///
  /// - Parameters:
  ///   - id: Tells this child from the others of its type.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  ///   - child: Finds the child in the state of the store or of the enclosing scope, or returns nil
  ///     if it is not there. It runs after every mutation while the scope has work.
  public func scoped<State, Child>(
    id: some Hashable, fileID: StaticString = #fileID, line: Int = #line,
    _ child: @escaping (State) -> Child?
  ) -> Effect {
    let name = Scope.Name(id: AnyHashable(id), stateType: ObjectIdentifier(Child.self))
    var hasReported = false
    return owned(by: name, site: CallSite(fileID, line)) { parent in
      guard let parent = parent as? State else {
        if hasReported { return nil }
        hasReported = true
        let (wanted, actual) = names(of: State.self, and: type(of: parent))
        CallSite(fileID, line).report(
          "A scope looks for its child in \(wanted), but is inside \(actual).",
          remedy: "Give the closure of `scoped` the state of the store, or of the enclosing scope.")
        return nil
      }
      return child(parent).map { $0 as Any }
    }
  }

  func owned(
    by name: Scope.Name, site: CallSite, passesCleanUps: Bool = false,
    select: @escaping (Any) -> Any?
  ) -> Effect {
    Effect([plan]) { context in
      let scope = context.scope.child(named: name, select: select)
      let boundary = ScopeBoundary(
        context, entering: scope, site: site, passesCleanUps: passesCleanUps)
      (context.listener, context.keyHolder, context.scope) = (boundary, boundary, scope)
      return boundary
    }
  }
}

extension Effect {
  /// Takes false for nil. Swift would otherwise take a `Bool` for the child, which then never goes.
  @available(*, deprecated, message: "return the child, or nil once it has gone")
  public func scoped<State>(id: some Hashable, _ isPresent: @escaping (State) -> Bool) -> Effect {
    scoped(id: id) { (state: State) in isPresent(state) ? true : nil }
  }
}
