/// An id of any type. It compares as an `AnyHashable` does, which takes several casts to make and
/// several more to compare, and so is made only when it is needed.
struct ErasedID: Hashable {
  private let value: any Hashable

  init(_ value: some Hashable) {
    self.value = value
  }

  var hashable: AnyHashable { AnyHashable(value) }

  static func == (left: ErasedID, right: ErasedID) -> Bool {
    func areEqual<Left: Hashable, Right: Hashable>(_ left: Left, _ right: Right) -> Bool {
      // The types have just been found to be the same, which a checked cast would do again, slowly.
      Left.self == Right.self
        ? left == unsafeBitCast(right, to: Left.self) : AnyHashable(left) == AnyHashable(right)
    }
    return areEqual(left.value, right.value)
  }

  func hash(into hasher: inout Hasher) { hasher.combine(hashable) }
}
