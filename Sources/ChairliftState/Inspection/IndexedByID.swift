/// What this module can use of an `IdentifiedList`, which it does not import. `Chairlift` joins them.
package protocol IndexedByID {
  /// Nil also for an id of another type.
  func index(ofUntypedID id: Any) -> Int?
  /// Where it may differ from an earlier value, or nil if that is of another type.
  func unsharedRanges(fromUntyped old: Any) -> [(old: Range<Int>, new: Range<Int>)]?
}
