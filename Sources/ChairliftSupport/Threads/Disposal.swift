/// Frees a chain of objects in a loop. Swift frees one by recursion, so a long chain would overflow
/// the stack.
package final class Disposal {
  private static let underWay = ThreadLocal<Disposal>()

  private var waiting: [Any] = []

  /// Empties `link`. Call it from the `deinit` of each object in the chain.
  package static func free<Link>(_ link: inout Link?) {
    guard link != nil else { return }
    if let disposal = underWay.value { return disposal.waiting.append(link.take() as Any) }
    let disposal = Disposal()
    underWay.withValue(disposal) {
      link = nil
      while let next = disposal.waiting.popLast() { _ = consume next }
    }
  }
}
