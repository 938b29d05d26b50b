/// A cause that reads as part of a sentence.
struct Reason: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }
}
