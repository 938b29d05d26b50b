/// A cause that reads as part of a sentence.
struct Reason: Error, CustomStringConvertible {
  let description: String
  /// Whether a file's value is sound JSON that does not fit the type, as after a change to that.
  var isMismatch: Bool = false

  init(_ description: String) {
    self.description = description
  }
}
