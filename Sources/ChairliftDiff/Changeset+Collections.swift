extension Changeset {
  /// Compares two lists of identifiable elements.
  ///
  /// - Complexity: O(*n*), plus O(*m* log *n*) for *m* elements that are out of order. Versions of
  ///   one ``IdentifiedList`` that are *m* edits apart take O(*m* log *n*).
  @inlinable
  public init<Element: Identifiable & Equatable>(
    from old: some Collection<Element>, to new: some Collection<Element>
  ) {
    self.init(from: old, to: new) { $0.id }
  }

  /// Compares two lists, identifying each element by `id`.
  ///
  /// - Complexity: O(*n*), plus O(*m* log *n*) for *m* elements that are out of order. Versions of
  ///   one ``IdentifiedList`` that are *m* edits apart take O(*m* log *n*).
  @inlinable
  @inline(__always)
  public init<Element: Equatable, ID: Hashable>(
    from old: some Collection<Element>, to new: some Collection<Element>, id: (Element) -> ID
  ) {
    if type(of: new) != [Element].self, let after = new.tree, let before = old.tree {
      self.init(from: before, to: after, id: id, isUpdated: { $0 != $1 })
    } else {
      self.init(fromArray: Array(old), to: Array(new), id: id)
    }
  }
}
