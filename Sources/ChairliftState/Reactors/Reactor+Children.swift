import ChairliftDiagnostics

/// How a parent runs this reactor as its child. Each child gets a scope, so its ids are its own and
/// its work ends when it goes. A child's transforms do not run.
extension Reactor {
  /// The effect of an action for the row with `id`, or none if there is no such row.
  ///
  /// `timer.mutate(action, row: id, of: \.timers, in: state).map { .timer(id, $0) }`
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

  /// The effect of an action for an optional child, or none if it is nil.
  ///
  /// `editor.mutate(action, ifPresent: \.editor, in: state).map(Mutation.editor)`. If the child is
  /// `Identifiable`, its work also ends when one with another id takes its place.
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

  /// Applies a mutation to the row with `id`, if there is one.
  public func reduce<Rows: MutableCollection<State>>(
    row id: State.ID, of rows: inout Rows, _ mutation: Mutation
  ) where State: Identifiable {
    if let index = rows.firstIndex(where: { $0.id == id }) { reduce(&rows[index], mutation) }
  }

  /// Applies a mutation to an optional child, unless it is nil.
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
