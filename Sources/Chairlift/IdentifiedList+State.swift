import ChairliftDiff
import ChairliftState

extension IdentifiedList: IndexedByID {}

extension Reactor {
  /// Applies a mutation to the row with `id`, if there is one. Call it from the parent's `reduce`.
  ///
  /// - Complexity: O(log *n*).
  public func reduce(row id: State.ID, of rows: inout IdentifiedList<State>, _ mutation: Mutation)
  where State: Identifiable {
    reduce(ifPresent: &rows[id: id], mutation)
  }
}
