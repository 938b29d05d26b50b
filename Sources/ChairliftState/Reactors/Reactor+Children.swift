import ChairliftDiagnostics

// How a parent runs this reactor as its child. Each child gets a scope.
extension Reactor {
  /// Runs this reactor's `mutate` for one row of a parent's state.
  ///
  /// Call it from the parent's `mutate`:
  /// `timer.mutate(action, row: id, of: \.timers, in: state).map { .timer(id, $0) }`.
  ///
  /// Each row has its own cancellation ids, and its effects end when it is removed. This reactor's
  /// transforms do not run.
  ///
  /// - Parameters:
  ///   - action: The row's action.
  ///   - id: The row's id. If no row has it, the effect does nothing.
  ///   - rows: Where the rows are in the parent's state.
  ///   - parent: The parent's current state.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public func mutate<Parent, Rows: RandomAccessCollection<State>>(
    _ action: Action, row id: State.ID, of rows: KeyPath<Parent, Rows>, in parent: Parent,
    fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<Mutation> where State: Identifiable {
    // The row is looked up after every mutation, and is nearly always at or near its last place.
    var last = 0
    let isIndexed = Rows.self is any IndexedByID.Type
    let name = ChildName(place: rows, id: id)
    return mutate(action, named: name, in: parent, fileID: fileID, line: line) { parent in
      let rows = parent[keyPath: rows]
      func row(at offset: Int) -> State? {
        guard (0..<rows.count).contains(offset) else { return nil }
        let row = rows[rows.index(rows.startIndex, offsetBy: offset)]
        guard row.id == id else { return nil }
        last = offset
        return row
      }
      if isIndexed { return (rows as? any IndexedByID)?.index(ofUntypedID: id).flatMap(row) }
      for distance in 0...max(last, rows.count) {
        if let row = row(at: last + distance) ?? row(at: last - distance) { return row }
      }
      return nil
    }
  }

  /// Runs this reactor's `mutate` for an optional child in a parent's state.
  ///
  /// Call it from the parent's `mutate`:
  /// `editor.mutate(action, ifPresent: \.editor, in: state).map(Mutation.editor)`.
  ///
  /// The child's effects end when it becomes nil or, if it is `Identifiable`, when one with another
  /// id takes its place. This reactor's transforms do not run.
  ///
  /// - Parameters:
  ///   - action: The child's action.
  ///   - child: Where the child is in the parent's state. If it is nil, the effect does nothing.
  ///   - parent: The parent's current state.
  ///   - fileID: With `line`, where reports point.
  ///   - line: See `fileID`.
  public func mutate<Parent>(
    _ action: Action, ifPresent child: KeyPath<Parent, State?>, in parent: Parent,
    fileID: StaticString = #fileID, line: Int = #line
  ) -> Effect<Mutation> {
    let id = parent[keyPath: child].flatMap(identity)
    let name = ChildName(place: child, id: id)
    return mutate(action, named: name, in: parent, fileID: fileID, line: line) { parent in
      parent[keyPath: child].flatMap { id == nil || identity(of: $0) == id ? $0 : nil }
    }
  }

  /// Applies a mutation to the row with `id`, if there is one. Call it from the parent's `reduce`.
  public func reduce<Rows: MutableCollection<State>>(
    row id: State.ID, of rows: inout Rows, _ mutation: Mutation
  ) where State: Identifiable {
    if let index = rows.firstIndex(where: { $0.id == id }) { reduce(&rows[index], mutation) }
  }

  /// Applies a mutation to an optional child, unless it is nil. Call it from the parent's `reduce`.
  public func reduce(ifPresent child: inout State?, _ mutation: Mutation) {
    // Taken out, so that its arrays are changed in place.
    guard var state = child.take() else { return }
    reduce(&state, mutation)
    child = state
  }

  private func mutate<Parent>(
    _ action: Action, named name: ChildName, in parent: Parent, fileID: StaticString, line: Int,
    find: @escaping (Parent) -> State?
  ) -> Effect<Mutation> {
    guard let state = find(parent) else { return .none }
    #if DEBUG
    if hasTransforms {
      CallSite(fileID, line).report(
        "\(Self.self) has a transform, which does not run when it is another reactor's child.",
        remedy: "Pace its effects in `mutate`, with `debounce(id:for:)`, or give it its own store.")
    }
    #endif
    return mutate(action, state: state).scoped(id: name, fileID: fileID, line: line, find)
  }

  private var hasTransforms: Bool {
    func changes<Value>(_ transform: (Effect<Value>) -> Effect<Value>) -> Bool {
      let stream = Effect<Value>.immediate { _ in }
      return transform(stream).plan !== stream.plan
    }
    return changes(transform(action:)) || changes(transform(mutation:))
      || changes(transform(state:))
  }
}

private struct ChildName: Hashable {
  let place: AnyKeyPath
  let id: AnyHashable?
}
