/// What this module can use of an `IdentifiedList`, which it does not import. `Chairlift` joins them.
package protocol IndexedByID {
  /// Nil also for an id of another type.
  func index(ofUntypedID id: Any) -> Int?
  /// How many elements at the start and at the end are known to be the same in an earlier value.
  func sharedEnds(withUntyped old: Any) -> (head: Int, tail: Int)
}
