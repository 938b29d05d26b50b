/// Keeps a large value on the heap, so that copying it retains one object and not each of its parts.
@propertyWrapper
struct Boxed<Value> {
  private final class Box {
    /// Unchecked, because the wrapper writes it only while it has the one reference.
    @exclusivity(unchecked) var value: Value

    init(_ value: consuming Value) {
      self.value = value
    }
  }

  private var box: Box

  init(wrappedValue: consuming Value) {
    box = Box(wrappedValue)
  }

  var wrappedValue: Value {
    _read { yield box.value }
    _modify {
      if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
      yield &box.value
    }
  }

  func isShared(with other: Boxed) -> Bool { box === other.box }
}
