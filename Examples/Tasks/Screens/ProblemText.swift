import Chairlift

/// What is wrong with the field above it.
struct ProblemText: Component {
  let text: String

  init(_ text: String) {
    self.text = text
  }

  var body: Element { .text(text).textStyle(.caption).color(.danger) }
}
