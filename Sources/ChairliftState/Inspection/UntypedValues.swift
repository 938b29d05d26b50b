/// The id of a value that is `Identifiable`.
func identity(of value: Any) -> AnyHashable? {
  func id(of value: some Identifiable) -> AnyHashable { value.id }
  return (value as? any Identifiable).map { id(of: $0) }
}

extension Equatable {
  func isEqual(to other: Any) -> Bool {
    self == other as? Self
  }
}
