/// An error that compares by type and description, so that states holding one can be `Equatable`.
struct ComparableError: Equatable, Sendable {
  let error: any Error

  init?(_ error: (any Error)?) {
    guard let error else { return nil }
    self.error = error
  }

  static func == (left: ComparableError, right: ComparableError) -> Bool {
    type(of: left.error) == type(of: right.error) && "\(left.error)" == "\(right.error)"
  }
}
