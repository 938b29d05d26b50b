extension IdentifiedList: TreeBacked {
  @usableFromInline package var untypedRoot: Any { root }

  @usableFromInline
  package func index(ofUntypedID id: Any) -> Int? {
    (id as? Element.ID).flatMap(index(of:))
  }

  /// Where it may differ from an earlier value, or nil if that is of another type.
  package func unsharedRanges(fromUntyped old: Any) -> [(old: Range<Int>, new: Range<Int>)]? {
    (old as? IdentifiedList).map { old in
      root.stretchesToCompare(from: old.root).map { ($0.old.offsets, $0.new.offsets) }
    }
  }
}
